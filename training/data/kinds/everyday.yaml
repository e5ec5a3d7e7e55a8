# Model-written: kinds of tool, with the words and requests that people use for them.
'set timer: Start a countdown timer for a given duration.':
  requests:
  - Give me ten minutes for the pasta.
  - Buzz me in half an hour.
  - Can you tell me when 90 seconds are up?
  - The cake needs 45 minutes, keep track for me.
  - I'm steeping tea, shout after three minutes.
  - Put twenty on the clock, please.
'set alarm: Create an alarm for a specified time of day.':
  requests:
  - Wake me at half six.
  - I have to be up by 5 tomorrow.
  - Can you get me out of bed at seven on weekdays?
  - Don't let me sleep past nine.
  - Make my phone ring at 4:15 am.
  - Napping now, rouse me at three.
'create reminder: Schedule a reminder with a message and due time.':
  requests:
  - Don't let me forget the bins tonight.
  - Nudge me about the rent on the first.
  - Can you ping me at eight to take my pills?
  - Make sure I ring Grandma on Sunday.
  - I need a prod tomorrow about the library books.
  - Bug me after lunch to move the car.
'current weather: Retrieve current weather conditions for a location.':
  requests:
  - Is it raining in Leeds?
  - Do I need a jacket right now?
  - How hot is it in Phoenix?
  - What's it like outside in Oslo?
  - Tell me how windy and humid Miami is at the moment.
  - Check if it's freezing out there.
'weather forecast: Get the multi-day forecast for a city.':
  requests:
  - Should I pack an umbrella for Dublin next week?
  - Will it snow on Thursday?
  - Is Saturday going to be nice enough for a barbecue?
  - How cold will it get tomorrow night?
  - Give me the weekend outlook for Denver.
  - Any sunshine coming our way soon?
'historical weather: Return recorded temperature and precipitation for past dates.':
  requests:
  - How much rain fell in Seattle last March?
  - Did it snow in Berlin on Christmas 2010?
  - Find the hottest day Madrid had last summer.
  - Was it stormy here on the day I was born?
  - Show me how cold Chicago's last five winters were.
  - How wet was 2019 in Mumbai?
'air quality: Get the air quality index and pollutant levels for an area.':
  requests:
  - How bad is the smog in Delhi today?
  - Is it too smoky to go jogging?
  - Check PM2.5 near my house.
  - Should my asthmatic son stay indoors this afternoon?
  - Is it safe to breathe outside in Beijing?
  - Tell me whether the haze has cleared in Singapore.
'hazard alerts: List active severe weather and natural disaster warnings.':
  requests:
  - Is that hurricane heading for Tampa?
  - Was that an earthquake just now?
  - Any tornado watches in Oklahoma?
  - Show me wildfires burning near Sacramento.
  - Is our town at risk of flooding tonight?
  - Check whether the coast is being evacuated.
'sun and moon times: Return sunrise, sunset and lunar phase for a place and date.':
  requests:
  - When does it get dark today?
  - How early is dawn in Reykjavik in May?
  - Find golden hour for Friday's photo shoot.
  - Is the moon full tonight?
  - How much daylight have I got left?
  - Tell me when first light is at the lake.
'marine conditions: Get tide tables and wave heights for a coastal location.':
  requests:
  - How's the surf at Bondi?
  - When is the water lowest at Whitby?
  - Is the sea calm enough to kayak?
  - Check the swell off Santa Cruz.
  - Can we walk across the causeway at four?
  - Tell me how choppy the bay will be.
'top headlines: Fetch the latest news headlines by country or category.':
  requests:
  - What's going on in the world?
  - Catch me up on this morning's big stories.
  - Did anything major happen overnight?
  - What's on the front pages in France?
  - Give me today's business briefing.
  - Anything breaking in tech right now?
'search news: Search news articles by keyword and date range.':
  requests:
  - What's the latest on the rail strike?
  - Find press coverage of the Boeing hearings.
  - Has anyone reported on the school closures?
  - What are the papers saying about the election?
  - Pull up last week's stories about Nvidia.
  - Any developments in the ceasefire talks?
'search flights: Find available flights between two airports on given dates.':
  requests:
  - How cheaply can I get to Lisbon in June?
  - I need to fly from Boston to Denver on Friday.
  - Anything nonstop out of JFK to Tokyo?
  - Show me plane fares to Cancun for two.
  - Which airlines go to Nairobi on Mondays?
  - Look for a red-eye back from LA.
'book flight: Reserve an airline ticket for a passenger.':
  requests:
  - Put me on the 9am plane to Chicago.
  - Grab two economy seats to Rome for the 12th.
  - I'll take the Delta one, round trip.
  - Can you get my mother on tomorrow's Qantas to Perth?
  - Buy the one-way to Dubai in business class.
  - Lock in that fare under my name.
'flight status: Get real-time departure and arrival information for a flight number.':
  requests:
  - Has BA117 landed yet?
  - Is my plane running late?
  - Which gate does UA 452 leave from?
  - Tell me when Dad touches down from Toronto.
  - Did they cancel the evening Lufthansa to Munich?
  - Track EK202 for me.
'search hotels: Search accommodation by destination, dates and guests.':
  requests:
  - Where can we stay in Kyoto for three nights?
  - I need somewhere to sleep near the airport.
  - Find a cheap hostel in Prague.
  - Any beachfront places with a pool under $200 a night?
  - Show me pet-friendly cabins around Tahoe.
  - Who has vacancies in Bath this weekend?
'book hotel: Make a room reservation at a hotel.':
  requests:
  - Get me a double at the Hilton from Monday to Thursday.
  - We'll take the sea-view suite.
  - Can you put us up at the Marriott tonight?
  - Hold a twin for two adults, checking in on the 3rd.
  - Sort out four nights at that little inn.
  - I want a king bed at the Ritz for our anniversary.
'cancel reservation: Cancel an existing booking by confirmation number.':
  requests:
  - We can't make the trip, call it off.
  - Drop my stay in Vienna, reference K82PL.
  - Can you give up our table for tonight?
  - I no longer need the hire car.
  - Get me out of Friday's flight.
  - Plans changed, release the room.
'rent car: Find and reserve rental vehicles at a pickup location.':
  requests:
  - I need wheels in Malaga for a week.
  - Can I hire an SUV at Denver airport?
  - Get me a van for moving day.
  - What does Hertz have for the weekend?
  - Line up a small automatic for when we land.
  - How much is a convertible for three days in Miami?
'train tickets: Search and purchase intercity rail or coach journeys.':
  requests:
  - Get me on the Eurostar on Friday morning.
  - How much is a return to Edinburgh?
  - Is there a sleeper from Vienna to Venice?
  - Two seats on Amtrak to Philadelphia, please.
  - Find a Greyhound to Austin tomorrow.
  - I want an off-peak single to York.
'transit departures: Get upcoming public transport departures for a stop.':
  requests:
  - When's the next 42 bus?
  - Have I missed the last tube?
  - How long until a tram comes?
  - Check if the L is running on time.
  - Show me what's leaving Central in the next ten minutes.
  - What time does the ferry go?
'visa requirements: Look up entry requirements by nationality and destination.':
  requests:
  - Can a Canadian just turn up in Vietnam?
  - What paperwork do I need for India?
  - How long may I stay in Japan on a UK passport?
  - Check whether Brazil will let me in without a permit.
  - Do Kenyans need anything to transit through Germany?
  - Tell me the border rules for Americans visiting Turkey.
'tourist attractions: Recommend points of interest and activities in a destination.':
  requests:
  - What's worth seeing in Porto?
  - We have a free afternoon in Chicago with the kids.
  - List the must-visit sights of Istanbul.
  - Any good museums or landmarks around Ghent?
  - Plan two days of sightseeing in Seoul.
  - What is there to do in Tucson?
'get directions: Calculate a route between an origin and a destination.':
  requests:
  - How do I get to the station from here?
  - Take me home, avoiding tolls.
  - What's the quickest way to walk to the Louvre?
  - Navigate to 18 Elm Street.
  - I'm lost, guide me back to the hotel.
  - Which roads should I cycle to reach campus?
'distance between places: Compute distance and travel time between two locations.':
  requests:
  - How far is Dallas from Houston?
  - How long is the drive to Cornwall?
  - Give me the mileage from Sydney to Canberra.
  - Is the beach close enough to walk?
  - How many kilometres separate Paris and Moscow?
  - Work out my commute from Oakland to Palo Alto.
'traffic conditions: Report live congestion and road incidents.':
  requests:
  - Is the M25 jammed?
  - Why is nothing moving on the bridge?
  - Any crashes on my way to work?
  - Check for lane closures on I-95.
  - How bad is rush hour downtown right now?
  - See if the tunnel is still backed up.
'nearby places: Find businesses and amenities near a location.':
  requests:
  - Where's the closest pharmacy?
  - I need a cash machine.
  - Is there a supermarket around here?
  - Find a barber within a mile.
  - Any playgrounds close to our hotel?
  - Point me to a post office.
'place details: Get opening hours, contact details and ratings for a business.':
  requests:
  - When does Costco shut tonight?
  - Is the library open on Sundays?
  - Get me the number for Luigi's.
  - How many stars does that garage on Fifth have?
  - What time can I get into the zoo?
  - Look up the address of Bright Smile Dental.
'geocode: Convert between addresses and geographic coordinates.':
  requests:
  - What's the latitude and longitude of Big Ben?
  - Which street is at 40.71, -74.00?
  - Give me the GPS position for 12 Harbour Road.
  - Where exactly is Timbuktu on the map?
  - Pinpoint this postcode for me.
  - What town is 48.2 north, 16.4 east?
'find parking: Locate available parking spaces and rates.':
  requests:
  - Where can I leave the car near the stadium?
  - Any spots free downtown?
  - Find a cheap overnight garage.
  - Is the multi-storey on King Street full?
  - I need a long-stay lot at Gatwick.
  - What do the meters cost by the pier?
'fuel and charging stations: Find fuel prices and EV chargers nearby.':
  requests:
  - Where's the cheapest gas around?
  - My Tesla is down to eight percent.
  - I need to fill up before the motorway.
  - Can I plug in anywhere near the mall?
  - What's diesel going for in town?
  - Show me places to top up the car on the way.
'request ride: Order a taxi or rideshare to a destination.':
  requests:
  - Get me a cab to the airport.
  - I need a lift home from the bar.
  - Can someone pick up four of us at the hotel?
  - Call an Uber for six o'clock.
  - Send a car to my office.
  - Have a driver take Mum to the clinic.
'ride estimate: Estimate the fare and pickup time for a trip.':
  requests:
  - How much would a cab to Brooklyn run me?
  - Is Lyft surging right now?
  - Price up an Uber to the arena.
  - How long would I wait for a car here?
  - Will twenty dollars cover a taxi downtown?
  - Compare the cost of XL and standard to the station.
'search restaurants: Find restaurants by cuisine, location and price range.':
  requests:
  - Where can I get good ramen?
  - I'm starving, what's open nearby?
  - Suggest somewhere romantic for dinner in Soho.
  - Any cheap vegan spots in Austin?
  - We fancy a curry out tonight.
  - Show me the best brunch in the neighbourhood.
'reserve table: Book a restaurant table for a party size and time.':
  requests:
  - Get us into Nobu at eight.
  - Can Luigi's fit six people on Friday?
  - Dinner for two at the Ivy tomorrow, please.
  - Put my name down for lunch at the bistro.
  - We want to sit on the terrace at Marco's at seven.
  - Save us a booth for Dad's birthday meal.
'order food: Place a meal order for delivery or pickup.':
  requests:
  - Get a large pepperoni sent to my flat.
  - I want pad thai brought here by seven.
  - Can you get my usual from Chipotle?
  - Two burgers and fries, I'll collect them.
  - Let's have a Chinese takeaway.
  - Have a latte waiting for me at Starbucks.
'search recipes: Find recipes by ingredient, dish or dietary restriction.':
  requests:
  - What can I make with eggs and spinach?
  - I need a gluten-free dessert for tonight.
  - Show me how to cook lasagne.
  - Got any quick vegetarian dinner ideas?
  - Help me use up three ripe bananas.
  - What goes into a mojito?
'nutrition facts: Get calories and nutrient values for a food item.':
  requests:
  - How much protein is in an egg?
  - Is a Big Mac very fattening?
  - Give me the macros for 100 grams of oats.
  - How many carbs does a banana have?
  - Check the sugar in a can of Coke.
  - Which has more iron, lentils or beef?
'shopping list: Add or remove items on a grocery list.':
  requests:
  - We're out of milk.
  - Put down bread and eggs for the next shop.
  - Cross off the tomatoes.
  - Can you note that we need washing-up liquid?
  - Stick coffee on there too.
  - Jot down everything I must buy for tacos.
'search products: Search a store catalogue by keyword, category and price.':
  requests:
  - I'm after waterproof boots under eighty dollars.
  - Do they sell cordless drills?
  - Show me red dresses in a size 12.
  - What laptops can I get for 600?
  - Find a birthday present for a five-year-old.
  - Looking for a decent pair of headphones.
'compare prices: Compare offers and discounts for a product across retailers.':
  requests:
  - Who has the cheapest AirPods?
  - Is this TV less at Walmart or Amazon?
  - Find me the best deal on a Dyson.
  - Is the Kindle on sale anywhere?
  - Dig up a promo code for those trainers.
  - Am I overpaying at 299 for a Switch?
'check availability: Check whether an item is in stock at a store.':
  requests:
  - Does Target have any PS5s left?
  - Is the blue one sold out?
  - See if IKEA Croydon has the Billy bookcase.
  - Can I pick up a size nine today?
  - Are those lamps back on the shelves?
  - Find out which branch still carries it.
'add to cart: Add a product to the cart and proceed to purchase.':
  requests:
  - I'll take two of those.
  - Throw the charger in my basket.
  - Buy the black one in medium.
  - Can you get me more of the same dog food?
  - Go ahead and check out with the kettle.
  - Get me a twelve-pack of AA batteries.
'track package: Get shipment status for an order or tracking number.':
  requests:
  - Where's my parcel got to?
  - Have my shoes been sent yet?
  - When will the new sofa turn up?
  - Look up 1Z999AA10123 with UPS.
  - Is the courier coming today?
  - My stuff was due Monday and still isn't here.
'return item: Start a return or refund for a purchase.':
  requests:
  - These jeans don't fit, send them back.
  - I want my money back for the blender.
  - Can I swap this for a larger size?
  - The vase arrived smashed, please sort it out.
  - They shipped the wrong colour and I don't want it.
  - Get me a label to post the headphones back.
'account balance: Retrieve the current balance of a bank account.':
  requests:
  - How much money have I got?
  - Am I overdrawn again?
  - Show me what's left in savings.
  - Is there enough in checking to cover rent?
  - What do I owe on my Visa?
  - Tell me where my funds stand.
'list transactions: Get account transaction history for a period.':
  requests:
  - What did I spend on groceries last month?
  - Has my salary come in?
  - Show me the last ten charges on my card.
  - Did Netflix bill me twice?
  - Where did all my money go this week?
  - Pull up my March statement.
'transfer money: Send funds to another account or recipient.':
  requests:
  - Move 200 into savings.
  - Pay Jake back the thirty I owe him.
  - Can you wire my sister five hundred euros?
  - Venmo Priya for dinner.
  - Top up checking from my rainy-day pot.
  - Shoot the babysitter forty bucks.
'pay bill: Submit a payment to a biller.':
  requests:
  - Settle the electric for this month.
  - Clear what I owe on the credit card.
  - Can you take care of the water before it's overdue?
  - Give Verizon their 85 dollars.
  - Cover the council tax from my current account.
  - Deal with the gas charge that's due Friday.
'freeze card: Block a lost or stolen payment card.':
  requests:
  - I can't find my wallet, lock everything.
  - Someone's using my Visa!
  - Shut off the debit ending 4410.
  - Can you stop anyone spending on my Amex?
  - My purse got nicked, protect my Mastercard.
  - The ATM swallowed it, so disable it.
'loan calculator: Calculate repayments from principal, interest rate and term.':
  requests:
  - What would a 300k mortgage cost me each month?
  - If I borrow 15,000 over five years, what do I pay?
  - Work out the instalments on a car at 7% APR.
  - How much house can I afford on 2,000 a month?
  - How soon will my student debt be gone?
  - Run the numbers on refinancing at 5.2 percent.
'compound interest: Compute the future value of an investment.':
  requests:
  - What will 10,000 grow to in twenty years at 6%?
  - If I put away 200 monthly, what will I retire with?
  - How long until my savings double?
  - Project my nest egg at age 65.
  - Work out what a three-year deposit earns at four percent.
  - How much must I save to reach a million?
'tax calculator: Estimate income or sales tax for an amount and jurisdiction.':
  requests:
  - What's my take-home on 70k in California?
  - How much will I owe the IRS?
  - Add VAT to 340 pounds.
  - Which bracket does 95,000 put me in?
  - Figure out my bonus after deductions.
  - How big a cut does the government take from my freelance earnings?
'convert currency: Convert an amount between currencies at current exchange rates.':
  requests:
  - What's fifty quid in dollars?
  - How many yen will 300 euros get me?
  - Is the peso up against the dollar?
  - Put 2,000 rupees into Canadian money.
  - The menu says 450 baht, what's that back home?
  - Give me that in Swiss francs.
'stock quote: Get the latest price for a ticker symbol.':
  requests:
  - How's Apple doing today?
  - What is TSLA trading at?
  - Is the Dow up or down?
  - Check what one Microsoft share costs.
  - Did Nvidia drop after the bell?
  - Tell me where the FTSE is.
'stock history: Retrieve historical market prices over a date range.':
  requests:
  - How has Amazon performed since 2020?
  - Chart Netflix over the past six months.
  - What did IBM close at on January 3rd?
  - Show me the S&P's ups and downs last year.
  - When did Meta peak?
  - Give me thirty days of highs and lows for Ford.
'trade shares: Place a buy or sell order for a security.':
  requests:
  - Dump all my Tesla.
  - Pick up ten Apple at market.
  - Put a thousand dollars into VOO.
  - Can you offload half my Shell if it hits 30?
  - Get me out of my Intel position.
  - I want in on Costco, five units.
'company financials: Get earnings, ratios and financial statements for a company.':
  requests:
  - How much did Google make last quarter?
  - Is Uber profitable yet?
  - Show me Boeing's debt and cash flow.
  - What's Coca-Cola's dividend yield?
  - Pull the P/E and market cap for Nike.
  - Did Disney beat expectations?
'crypto price: Get market data for a cryptocurrency.':
  requests:
  - What's Bitcoin at?
  - Has ETH crashed again?
  - Tell me what 500 Doge is worth.
  - Which coins are pumping today?
  - Check Solana in euros.
  - How much has BTC moved since yesterday?
'commodity price: Get spot prices for metals, energy and crops.':
  requests:
  - What's an ounce of gold going for?
  - How much is a barrel of Brent?
  - Check whether silver went up.
  - Is wheat dearer this week?
  - Give me copper per tonne.
  - Where's natural gas trading?
'search properties: Find real estate listings for sale or rent.':
  requests:
  - Any two-bed flats in Leeds under 900 a month?
  - We want a house with a garden near good schools.
  - Show me condos on the market in Miami.
  - What can 400k buy in Denver?
  - I need a studio that allows cats.
  - Has anything come up on Maple Avenue?
'play music: Start playback of a song, album, artist or playlist.':
  requests:
  - Put on some Beatles.
  - I want to hear something mellow.
  - Can we have a bit of jazz in the kitchen?
  - Blast my workout mix.
  - Let's listen to the new Adele.
  - Throw on Bohemian Rhapsody.
'playback control: Pause, skip or change the volume of the current media.':
  requests:
  - Turn it down a bit.
  - Next one, I hate this.
  - Louder please, I can't hear it.
  - Can you go back thirty seconds?
  - Mute that while I take this call.
  - Carry on from where it stopped.
'song lookup: Find track details and lyrics by title, artist or excerpt.':
  requests:
  - Who sings Valerie?
  - What's the one that goes hello darkness my old friend?
  - Show me the words to Jolene.
  - Which album is Purple Rain on?
  - Name this tune for me.
  - How does the second verse of Hallelujah go?
'find podcasts: Search podcast shows and episodes.':
  requests:
  - Got any true crime to listen to on my commute?
  - Is there a new Radiolab out?
  - Find an audio interview with Jane Goodall.
  - I want people chatting about history for an hour.
  - What did The Daily cover yesterday?
  - Suggest a funny series for the car.
'movie details: Get cast, plot and ratings for a film or TV series.':
  requests:
  - Who directed Alien?
  - What's Severance about?
  - Is Oppenheimer any good according to critics?
  - Tell me who starred in Heat.
  - How long is Dune?
  - Look up the year Jaws came out.
'recommend movies: Suggest films and shows by genre and streaming service.':
  requests:
  - What should we watch tonight?
  - I loved Knives Out, give me more like it.
  - Anything scary on Netflix?
  - Pick a comedy the kids can see.
  - I need something new to binge.
  - What are the best nineties thrillers on Prime?
'cinema showtimes: List screenings at nearby theatres.':
  requests:
  - When is Wicked on tonight?
  - What's playing at the Odeon?
  - Find a matinee for Saturday.
  - Can I still catch Dune in IMAX?
  - Anything on the big screen after nine?
  - See when the new Pixar starts at AMC.
'find events: Search concerts, shows and live events with tickets.':
  requests:
  - What's on in Manchester this weekend?
  - Is Coldplay touring near me?
  - Get me two seats for Hamilton.
  - Any stand-up gigs on Friday?
  - Show me festivals happening in July.
  - I'd love to see a band tonight.
'search books: Find books by title, author or subject.':
  requests:
  - Who wrote The Remains of the Day?
  - I need a good mystery to read.
  - List Toni Morrison's novels.
  - Does the library have Sapiens?
  - What comes after Catching Fire?
  - Look up this ISBN for me.
'game scores: Get live scores and results for sports matches.':
  requests:
  - Did Arsenal win last night?
  - How are the Lakers getting on?
  - Who's ahead in the cricket?
  - Tell me how the Wimbledon final ended.
  - Has anyone scored in the derby?
  - Catch me up on Sunday's NFL.
'team schedule: Get upcoming fixtures for a team or competition.':
  requests:
  - When do the Yankees play next?
  - Who have Liverpool got on Saturday?
  - What time is kickoff?
  - List the Celtics' home dates in March.
  - Is there a Grand Prix this weekend?
  - Show me who Brazil still have to face.
'league standings: Retrieve the ranking table for a league and season.':
  requests:
  - Who's top of La Liga?
  - Are Everton in the relegation zone?
  - Show me how the Eastern Conference looks.
  - How many points behind is Ferrari?
  - Are the Bills in a playoff spot?
  - Give me the top ten in women's tennis.
'player statistics: Get performance statistics for an athlete.':
  requests:
  - How many goals has Haaland got this season?
  - What's LeBron averaging?
  - Pull up Ohtani's batting numbers.
  - How many slams has Djokovic won?
  - Compare Messi and Ronaldo on assists.
  - Tell me Mahomes's passing yards last year.
'log workout: Record an exercise session with type and duration.':
  requests:
  - Put down a 5k run for this morning.
  - Count my hour of yoga.
  - Can you save today's swim, forty lengths?
  - Add three sets of squats at 80 kilos.
  - Mark that I cycled to work.
  - Note thirty minutes on the rower.
'health metrics: Read steps, sleep and heart rate from a fitness tracker.':
  requests:
  - How did I sleep?
  - Have I walked enough today?
  - Show me my resting pulse this week.
  - How many calories have I burned?
  - Check whether I hit ten thousand yesterday.
  - What does my watch say about how active I've been?
'body calculator: Calculate BMI and daily energy needs from height and weight.':
  requests:
  - Am I overweight at 85 kilos and 175 cm?
  - How much should I eat a day to lose a pound a week?
  - I'm five foot four and 130 pounds, is that healthy?
  - Work out my basal metabolic rate.
  - What ought a six-foot man to weigh?
  - Give me maintenance calories for an active woman of thirty.
'symptom checker: Suggest possible conditions from reported symptoms.':
  requests:
  - I've had a fever and sore throat for three days.
  - What could this itchy rash be?
  - My knee is swollen and hot, is that serious?
  - Help me figure out why I keep getting dizzy.
  - Is this flu or just a cold?
  - My toddler keeps coughing at night, what's wrong?
'drug information: Look up dosage, side effects and interactions of a medication.':
  requests:
  - Can I take ibuprofen with warfarin?
  - How much Tylenol is safe in a day?
  - Does sertraline make you sleepy?
  - Tell me what metformin is for.
  - Is wine okay while on amoxicillin?
  - Check if these antihistamines are safe in pregnancy.
'book appointment: Schedule a visit with a doctor or service provider.':
  requests:
  - I need to see the dentist this week.
  - Can Dr Patel fit me in tomorrow?
  - Get me a haircut on Saturday morning.
  - Arrange a check-up for my son.
  - Does the vet have a slot today?
  - Line up an eye test after work.
'control lights: Switch, dim or change the colour of smart lights.':
  requests:
  - It's too dark in here.
  - Kill the bedroom lamp.
  - Can you make the lounge a warm orange?
  - Brighten the kitchen a little.
  - Everything off upstairs, I'm going to bed.
  - Take the hallway down to twenty percent.
'set thermostat: Adjust the target temperature and HVAC mode.':
  requests:
  - I'm freezing, warm the place up.
  - Make it 68 in here.
  - Can you crank the AC?
  - Knock the heating down two degrees.
  - The bedroom's like an oven.
  - Have the house cosy by six.
'door locks: Lock, unlock or check smart doors.':
  requests:
  - Let the cleaner in.
  - Did I leave the garage open?
  - Secure the house for the night.
  - Bolt the back entrance.
  - Can you open up for Sam? He's outside.
  - Make sure the front is shut tight.
'control appliance: Start or stop a connected household device.':
  requests:
  - Get the robot to hoover the hall.
  - Preheat the oven to 200.
  - Can you get the coffee going?
  - Run the dishwasher on eco.
  - I left the iron plugged in, cut its power.
  - Water the lawn for fifteen minutes.
'make call: Place a phone call to a contact or number.':
  requests:
  - Ring my mum for me.
  - Get the dentist on the line.
  - Dial 555 0142 on speaker.
  - Can I talk to Ben?
  - Try Sarah on her mobile.
  - FaceTime the kids, please.
'send text: Send an SMS or instant message to a contact.':
  requests:
  - Tell Anna I'm running late.
  - Let Dad know we landed.
  - Can you ask Tom if he wants pizza?
  - WhatsApp Maria happy birthday.
  - Reply that I'm five minutes away.
  - Drop my wife a line saying I'll cook.
'device settings: Change phone settings such as wifi, brightness and ringer mode.':
  requests:
  - Silence my phone for an hour.
  - The screen is blinding me.
  - Can you switch Bluetooth on?
  - Go into airplane mode.
  - I need the torch.
  - Make my battery last longer tonight.
'publish post: Publish a status update or photo to a social network.':
  requests:
  - Tweet that we're open again.
  - Put this sunset on my Instagram.
  - Can you tell my followers the stream starts at eight?
  - Share my new job on LinkedIn.
  - Announce the engagement on Facebook.
  - Stick that clip on my story.
'social feed: Fetch recent posts and trending topics from social media.':
  requests:
  - What's everyone on Twitter talking about?
  - Show me what's hot on Reddit.
  - Has NASA tweeted today?
  - What's going viral on TikTok?
  - See what my friends have been sharing.
  - Which hashtags are big in Brazil?
'translate text: Translate text from one language to another.':
  requests:
  - How do you say thank you in Korean?
  - Put this paragraph into Spanish.
  - What does ich habe Hunger mean?
  - I need this menu in English.
  - Give me the French for train station.
  - Can you make my note readable for my Polish neighbour?
'dictionary lookup: Get definitions, synonyms and pronunciation of a word.':
  requests:
  - What does obsequious mean?
  - Give me another way to say happy.
  - How is quinoa said aloud?
  - What's the opposite of scarce?
  - Where does the term salary come from?
  - Check the spelling of accommodate.
'world time: Get the current time in a city or convert between time zones.':
  requests:
  - Is it still morning in Tokyo?
  - What's 3pm Eastern for someone in London?
  - How many hours ahead is Sydney?
  - Tell me what the clock says in Dubai.
  - Is it too late at night in Delhi to ring?
  - Put 14:00 UTC into Pacific.
'convert units: Convert a value between units of measurement.':
  requests:
  - How many cups is 500 ml?
  - What's 70 Fahrenheit in Celsius?
  - Give me six foot two in centimetres.
  - Turn 12 stone into kilos.
  - How far is 10k in miles?
  - I need three acres as square metres.
'calculator: Evaluate an arithmetic expression.':
  requests:
  - What's 348 times 27?
  - Split 186 between five of us with a tip.
  - Take fifteen percent off 240.
  - Square root of 1764, please.
  - Add up 19.99, 4.50 and 32.
  - How much is two to the twentieth?
'solve equation: Solve algebraic equations and compute derivatives or integrals.':
  requests:
  - Find x if 3x plus 7 is 22.
  - What are the roots of x^2 - 5x + 6?
  - Differentiate sin x times x squared.
  - What's the area under x cubed from 0 to 2?
  - Where do y = 2x and y = 9 - x cross?
  - Work out this curve's slope at x = 4.
'geometry calculator: Compute area, perimeter and volume of shapes.':
  requests:
  - How big is a circle with radius five?
  - How much water fits in a tank two metres wide and three tall?
  - Find the hypotenuse for sides 6 and 8.
  - How much carpet covers a 12 by 15 room?
  - Work out the fencing around a 20 by 30 plot.
  - Size up a triangle with base 10 and height 4.
'statistics and probability: Compute summary statistics and event probabilities.':
  requests:
  - What's the average of 12, 15, 19 and 40?
  - What are the odds of three heads in five flips?
  - Tell me how spread out these marks are.
  - How likely am I to draw two aces?
  - Is the difference between these two groups significant?
  - Count the ways to pick four people from ten.
'physics calculator: Calculate motion, force, energy and electrical quantities.':
  requests:
  - How fast is a ball going after falling twenty metres?
  - What push gets 50 kg accelerating at 3 m/s2?
  - Find the current through 10 ohms at 12 volts.
  - How far will it fly if launched at 45 degrees?
  - Work out the joules in a one-tonne car doing sixty.
  - How long does a stone take to drop from the roof?
'chemistry lookup: Get properties of chemical elements and compounds.':
  requests:
  - What does a mole of glucose weigh?
  - When does ethanol boil?
  - How many protons does tungsten have?
  - Give me the formula for caffeine.
  - Is mercury denser than lead?
  - Show me the structure of aspirin.
'astronomy data: Get positions and facts for planets, stars and other celestial objects.':
  requests:
  - How far away is Mars right now?
  - What's that bright dot in the west tonight?
  - Tell me when the next eclipse is.
  - How heavy is Jupiter?
  - When does the space station pass over?
  - Show me where to look for Orion.
'legal search: Search court cases and statutes by topic, party or jurisdiction.':
  requests:
  - What did the judges decide in Miranda v. Arizona?
  - Find precedents on wrongful dismissal in Texas.
  - Has anyone sued Apple over batteries?
  - What's the penalty for shoplifting in Ohio?
  - Pull up the ruling on docket 21-476.
  - Can my landlord lawfully keep the deposit in New York?
'historical events: Look up dates, people and details of events in history.':
  requests:
  - When did the Berlin Wall come down?
  - Who won at Waterloo?
  - Tell me what happened on this day in 1969.
  - Who ruled England in 1540?
  - Give me a timeline of the French Revolution.
  - Which countries signed the Treaty of Versailles?
'country facts: Get population, capital and economic indicators for a country.':
  requests:
  - How many people live in Nigeria?
  - Which city is Mongolia governed from?
  - Give me Brazil's GDP for last year.
  - What do they speak in Suriname?
  - How high is inflation in Argentina?
  - Compare life expectancy in Japan and Spain.
