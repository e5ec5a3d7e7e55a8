# Model-written from the intents' and APIs' names alone, before any training: the public sets define no tools.
clinc150:
  freeze_account: Freeze a bank account so that nothing can be charged to it.
  routing: Get the routing number of a bank account.
  pin_change: Change or reset a PIN.
  bill_due: Get the date on which a bill is due.
  pay_bill: Pay a bill.
  account_blocked: Explain why a bank account is blocked or on hold.
  interest_rate: Get the interest rate of a bank account.
  min_payment: Get the minimum payment on a bill.
  bill_balance: Get the amount owed on a bill.
  transfer: Transfer money between accounts.
  order_checks: Order new checks.
  balance: Get the balance of a bank account.
  spending_history: Total what was spent on something over a period.
  transactions: List recent transactions.
  report_fraud: Report a fraudulent transaction.
  replacement_card_duration: Say how long a replacement card takes to arrive.
  expiration_date: Get the expiry date of a credit card.
  damaged_card: Report a damaged card.
  improve_credit_score: Get advice on improving a credit score.
  report_lost_card: Report a lost or stolen card.
  card_declined: Explain why a card was declined.
  credit_limit_change: Change the credit limit of a card.
  apr: Get the annual percentage rate of a credit card.
  redeem_rewards: Redeem credit card reward points.
  credit_limit: Get the credit limit of a card.
  rewards_balance: Get the number of reward points on a card.
  application_status: Check the status of a credit card application.
  credit_score: Get the user's credit score.
  new_card: Apply for a new credit card.
  international_fees: Get the fees for using a card abroad.
  food_last: Say how long a food keeps before it spoils.
  confirm_reservation: Confirm an existing restaurant reservation.
  how_busy: Say how busy a restaurant is and how long the wait will be.
  ingredients_list: List the ingredients of a dish.
  calories: Get the calories in a food.
  nutrition_info: Get the nutrition facts of a food.
  recipe: Find a recipe for a dish.
  restaurant_reviews: Get the reviews and ratings of a restaurant.
  restaurant_reservation: Reserve a table at a restaurant.
  meal_suggestion: Suggest a dish or meal to eat.
  restaurant_suggestion: Suggest a restaurant.
  cancel_reservation: Cancel a restaurant reservation.
  ingredient_substitution: Say whether one ingredient can replace another.
  cook_time: Say how long a dish takes to cook.
  accept_reservations: Check whether a restaurant takes reservations.
  what_song: Name the song that is playing.
  play_music: Play music.
  todo_list_update: Add or remove items on the to-do list.
  reminder: Read out the user's reminders.
  reminder_update: Set a new reminder.
  calendar_update: Add or remove a calendar event.
  order_status: Track an order or package.
  update_playlist: Add a song to a playlist.
  shopping_list: Read out the shopping list.
  calendar: Show what is on the calendar.
  next_song: Skip to the next song.
  order: Order a product online.
  todo_list: Read out the to-do list.
  shopping_list_update: Add or remove items on the shopping list.
  smart_home: Control or check a smart home device.
  current_location: Get the user's current location.
  oil_change_when: Say when the car's oil needs changing.
  oil_change_how: Give instructions for changing a car's oil.
  uber: Book an Uber ride.
  traffic: Get the traffic on a route.
  tire_pressure: Get the car's tire pressure.
  schedule_maintenance: Book a maintenance appointment for the car.
  gas: Say how much fuel is in the car's tank.
  mpg: Get the car's fuel economy.
  distance: Get the distance and travel time to a place.
  directions: Get directions to a place.
  last_maintenance: Say when the car was last serviced.
  gas_type: Say which fuel the car takes.
  tire_change: Say when the tires need replacing.
  jump_start: Give instructions for jump-starting a car.
  plug_type: Say which electrical plug a country uses.
  travel_notification: Tell the bank that the user will be travelling.
  translate: Translate a phrase into another language.
  flight_status: Get the status of a flight.
  international_visa: Check whether a country requires a visa.
  timezone: Get the time zone of a place.
  exchange_rate: Get the exchange rate between two currencies.
  travel_suggestion: Suggest places to visit and things to do.
  travel_alert: Get the safety alerts for travel to a country.
  vaccines: List the vaccinations needed to visit a country.
  lost_luggage: Report lost luggage.
  book_flight: Book a flight.
  book_hotel: Book a hotel room.
  carry_on: Get an airline's carry-on baggage rules.
  car_rental: Rent a car.
  weather: Get the weather forecast.
  alarm: Set an alarm.
  date: Get today's date, or another day's.
  find_phone: Locate the user's phone.
  share_location: Share the user's location with a contact.
  timer: Start a timer.
  make_call: Make a phone call.
  calculator: Do arithmetic.
  definition: Define a word.
  measurement_conversion: Convert between units of measurement.
  flip_coin: Flip a coin.
  spelling: Spell a word.
  time: Get the current time.
  roll_dice: Roll dice.
  text: Send a text message.
  pto_request_status: Check whether a request for time off was approved.
  next_holiday: Get the next holiday off work.
  insurance_change: Change the user's insurance plan.
  insurance: Describe the user's insurance benefits.
  meeting_schedule: List the user's meetings.
  payday: Get the date of the next payday.
  taxes: Say how much tax the user pays.
  income: Get the user's salary.
  rollover_401k: Roll over a 401k.
  pto_balance: Get the vacation days that are left.
  pto_request: Request time off.
  w2: Get the user's W-2 form.
  schedule_meeting: Schedule a meeting or book a room for one.
  direct_deposit: Set up direct deposit.
  pto_used: Get the vacation days already used.
  fun_fact: Tell a fun fact.
  tell_joke: Tell a joke.
  change_speed: Change how fast the assistant speaks.
  whisper_mode: Switch whisper mode on or off.
  change_volume: Change the volume.
  change_language: Change the assistant's language.
  change_accent: Change the assistant's voice or accent.
  sync_device: Pair or unpair a device.
  change_user_name: Change what the assistant calls the user.
  change_ai_name: Change the assistant's name.
  reset_settings: Reset to the factory settings.
star:
  apartment_schedule: Check or book an appointment to view an apartment.
  apartment_search: Search for apartments to rent.
  bank_balance: Get the balance of a bank account, after authenticating its holder.
  bank_fraud_report: File a report of fraud on a bank account.
  doctor_followup: Get a doctor's instructions for a patient after a visit.
  doctor_schedule: Check or book an appointment with a doctor.
  hotel_book: Check the availability of a hotel room, or book it.
  hotel_search: Search for hotels.
  hotel_service_request: Request room service at a hotel.
  meeting_schedule: Schedule a meeting with a guest.
  movie_search: Search for movies.
  party_plan: Check or book a venue for a party.
  party_rsvp: RSVP to a party.
  plane_book: Check the availability of a flight by its id, or book it.
  plane_search: Search for flights.
  restaurant_book: Check or book a table at a restaurant.
  restaurant_search: Search for restaurants.
  ride_book: Check for a taxi ride, or book it.
  ride_change: Change a ride that is booked.
  ride_status: Get the status of a ride that is booked.
  spaceship_access_codes: Open a spaceship's door with an access code.
  spaceship_life_support: Recover a spaceship's life support system.
  trip_directions: Get directions between two places.
  trivia: Get a trivia question and its answer.
  weather: Get the weather forecast for a city and day.
