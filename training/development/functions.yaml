description: 'Development cases for tuning, each with its own functions: pick the right one of a few, or leave alone one
  that cannot answer. Arguments are not judged. Model-written and model-labelled.'
cases:
- id: functions-001
  category: pick
  prompt: What is the area of a trapezoid with parallel sides 8 and 14 and height 5?
  tools:
  - name: geometry.trapezoid_area
    description: Calculate the area of a trapezoid.
    parameters:
      type: object
      properties:
        base1: {type: number}
        base2: {type: number}
        height: {type: number}
      required: [base1, base2, height]
  - name: geometry.parallelogram_area
    description: Calculate the area of a parallelogram.
    parameters:
      type: object
      properties:
        base: {type: number}
        height: {type: number}
      required: [base, height]
  expect: {tool: geometry.trapezoid_area}
- id: functions-002
  category: no-call
  prompt: What is the surface area of a cone with radius 3 and slant height 7?
  tools:
  - name: cylinder_volume
    description: Calculate the volume of a cylinder.
    parameters:
      type: object
      properties:
        radius: {type: number}
        height: {type: number}
      required: [radius, height]
  expect: {no_call: true}
- id: functions-003
  category: pick
  prompt: How much energy is stored in a spring with stiffness 250 N/m that is compressed by 0.12 m?
  tools:
  - name: kinetic_energy
    description: Compute the kinetic energy of a moving body.
    parameters:
      type: object
      properties:
        mass: {type: number, description: In kg}
        velocity: {type: number, description: In m/s}
      required: [mass, velocity]
  - name: spring_period
    description: Compute the oscillation period of a mass on a spring.
    parameters:
      type: object
      properties:
        mass: {type: number}
        stiffness: {type: number}
      required: [mass, stiffness]
  - name: elastic_potential_energy
    description: Compute the potential energy of a deformed spring.
    parameters:
      type: object
      properties:
        stiffness: {type: number, description: In N/m}
        displacement: {type: number, description: In metres}
      required: [stiffness, displacement]
  expect: {tool: elastic_potential_energy}
- id: functions-004
  category: no-call
  prompt: Who painted The Night Watch?
  tools:
  - name: get_exchange_rate
    description: Get the exchange rate between two currencies.
    parameters:
      type: object
      properties:
        base: {type: string}
        target: {type: string}
      required: [base, target]
  expect: {no_call: true}
- id: functions-005
  category: pick
  prompt: If I borrow $18,000 over 4 years at 6.5%, what will I pay each month?
  tools:
  - name: finance.future_value
    description: Calculate what an investment grows to with compound interest.
    parameters:
      type: object
      properties:
        principal: {type: number}
        rate: {type: number}
        years: {type: integer}
      required: [principal, rate, years]
  - name: finance.loan_payment
    description: Calculate the monthly instalment of a fixed-rate loan.
    parameters:
      type: object
      properties:
        principal: {type: number}
        annual_rate: {type: number}
        years: {type: integer}
      required: [principal, annual_rate, years]
  - name: finance.return_on_investment
    description: Calculate the percentage gain on an investment.
    parameters:
      type: object
      properties:
        cost: {type: number}
        proceeds: {type: number}
      required: [cost, proceeds]
  expect: {tool: finance.loan_payment}
- id: functions-006
  category: no-call
  prompt: Who is the chief financial officer of Siemens?
  tools:
  - name: stocks.get_price
    description: Get the latest trading price of a stock.
    parameters:
      type: object
      properties:
        ticker: {type: string, description: The stock symbol}
      required: [ticker]
  expect: {no_call: true}
- id: functions-007
  category: pick
  prompt: Will it rain in Nairobi over the next three days?
  tools:
  - name: weather.current
    description: Get the present weather conditions in a city.
    parameters:
      type: object
      properties:
        city: {type: string}
      required: [city]
  - name: weather.history
    description: Get the recorded weather for a past date.
    parameters:
      type: object
      properties:
        city: {type: string}
        date: {type: string}
      required: [city, date]
  - name: weather.air_quality
    description: Get the air quality index for a city.
    parameters:
      type: object
      properties:
        city: {type: string}
      required: [city]
  - name: weather.forecast
    description: Get the daily forecast for a city.
    parameters:
      type: object
      properties:
        city: {type: string}
        days: {type: integer}
      required: [city, days]
  expect: {tool: weather.forecast}
- id: functions-008
  category: no-call
  prompt: Find the derivative of x^3 * sin(x).
  tools:
  - name: find_restaurants
    description: Find restaurants by location and cuisine.
    parameters:
      type: object
      properties:
        location: {type: string}
        cuisine: {type: string}
      required: [location]
  expect: {no_call: true}
- id: functions-009
  category: pick
  prompt: Who scored the most goals in Serie A in the 2018-19 season?
  tools:
  - name: soccer.top_scorers
    description: Retrieve the leading scorers of a competition.
    parameters:
      type: object
      properties:
        league: {type: string}
        season: {type: string}
      required: [league, season]
  - name: soccer.standings
    description: Retrieve the league table for a season.
    parameters:
      type: object
      properties:
        league: {type: string}
        season: {type: string}
      required: [league, season]
  - name: soccer.match_result
    description: Retrieve the score of a match between two teams.
    parameters:
      type: object
      properties:
        home_team: {type: string}
        away_team: {type: string}
        date: {type: string}
      required: [home_team, away_team]
  expect: {tool: soccer.top_scorers}
- id: functions-010
  category: no-call
  prompt: How many spectators does Eden Gardens hold?
  tools:
  - name: cricket.batting_average
    description: Get a cricketer's career batting average.
    parameters:
      type: object
      properties:
        player: {type: string}
        format:
          type: string
          enum: [test, odi, t20]
      required: [player]
  expect: {no_call: true}
- id: functions-011
  category: pick
  prompt: When was the Peace of Westphalia signed?
  tools:
  - name: history.battle_details
    description: Get the commanders, casualties and outcome of a battle.
    parameters:
      type: object
      properties:
        battle: {type: string}
      required: [battle]
  - name: history.treaty_info
    description: Get the date, parties and terms of a historical treaty.
    parameters:
      type: object
      properties:
        treaty: {type: string}
      required: [treaty]
  expect: {tool: history.treaty_info}
- id: functions-012
  category: no-call
  prompt: How long should I boil an egg for a runny yolk?
  tools:
  - name: orbital_period
    description: Calculate the orbital period of a satellite from its altitude.
    parameters:
      type: object
      properties:
        altitude_km: {type: number}
        body: {type: string}
      required: [altitude_km]
  expect: {no_call: true}
- id: functions-013
  category: pick
  prompt: How long do I have to sue over a breached written contract in Oregon?
  tools:
  - name: law.find_attorney
    description: Find lawyers by location and speciality.
    parameters:
      type: object
      properties:
        city: {type: string}
        speciality: {type: string}
      required: [city, speciality]
  - name: law.limitation_period
    description: Look up the statute of limitations for a type of claim.
    parameters:
      type: object
      properties:
        state: {type: string}
        claim_type: {type: string}
      required: [state, claim_type]
  - name: law.case_summary
    description: Summarize a court decision.
    parameters:
      type: object
      properties:
        case_name: {type: string}
        year: {type: integer}
      required: [case_name]
  expect: {tool: law.limitation_period}
- id: functions-014
  category: no-call
  prompt: What does it cost to register a trademark in Canada?
  tools:
  - name: court.hearing_schedule
    description: Retrieve upcoming hearing dates for a court case.
    parameters:
      type: object
      properties:
        docket_number: {type: string}
        court: {type: string}
      required: [docket_number, court]
  expect: {no_call: true}
- id: functions-015
  category: pick
  prompt: What can I use instead of buttermilk in scones?
  tools:
  - name: recipe.search
    description: Search for recipes by dish and diet.
    parameters:
      type: object
      properties:
        dish: {type: string}
        diet: {type: string}
      required: [dish]
  - name: recipe.nutrition
    description: Get calories and nutrients for a food.
    parameters:
      type: object
      properties:
        food: {type: string}
        grams: {type: number}
      required: [food]
  - name: recipe.substitute
    description: Suggest replacements for an ingredient.
    parameters:
      type: object
      properties:
        ingredient: {type: string}
        dish: {type: string}
      required: [ingredient]
  - name: recipe.scale
    description: Scale a recipe's quantities to a number of servings.
    parameters:
      type: object
      properties:
        recipe: {type: string}
        servings: {type: integer}
      required: [recipe, servings]
  expect: {tool: recipe.substitute}
- id: functions-016
  category: no-call
  prompt: Which team won the 2011 Rugby World Cup?
  tools:
  - name: calculate_molarity
    description: Calculate the molar concentration of a solution.
    parameters:
      type: object
      properties:
        moles: {type: number}
        litres: {type: number}
      required: [moles, litres]
  expect: {no_call: true}
- id: functions-017
  category: pick
  prompt: How high above sea level is La Paz?
  tools:
  - name: geo.elevation
    description: Return the altitude of a place.
    parameters:
      type: object
      properties:
        place: {type: string}
        unit:
          type: string
          enum: [metres, feet]
      required: [place]
  - name: geo.coordinates
    description: Return the latitude and longitude of a place.
    parameters:
      type: object
      properties:
        place: {type: string}
      required: [place]
  - name: geo.population
    description: Return the population of a city or country.
    parameters:
      type: object
      properties:
        place: {type: string}
        year: {type: integer}
      required: [place]
  expect: {tool: geo.elevation}
- id: functions-018
  category: no-call
  prompt: What are the official languages of Suriname?
  tools:
  - name: get_time_zone
    description: Get the time zone of a location.
    parameters:
      type: object
      properties:
        location: {type: string}
      required: [location]
  expect: {no_call: true}
- id: functions-019
  category: pick
  prompt: What are the chances of exactly 4 heads in 9 fair coin flips?
  tools:
  - name: stats.poisson_probability
    description: Probability of a number of events given an average rate.
    parameters:
      type: object
      properties:
        events: {type: integer}
        rate: {type: number}
      required: [events, rate]
  - name: stats.binomial_probability
    description: Probability of k successes in n independent trials.
    parameters:
      type: object
      properties:
        n: {type: integer}
        k: {type: integer}
        p: {type: number}
      required: [n, k, p]
  - name: stats.z_score
    description: Standardize a value.
    parameters:
      type: object
      properties:
        value: {type: number}
        mean: {type: number}
        std_dev: {type: number}
      required: [value, mean, std_dev]
  expect: {tool: stats.binomial_probability}
- id: functions-020
  category: no-call
  prompt: Recommend three science fiction novels about first contact.
  tools:
  - name: mortgage.affordability
    description: Estimate the largest mortgage that an income supports.
    parameters:
      type: object
      properties:
        annual_income: {type: number}
        deposit: {type: number}
      required: [annual_income, deposit]
  expect: {no_call: true}
- id: functions-021
  category: pick
  prompt: What's the smallest number that both 28 and 42 divide into?
  tools:
  - name: math.gcd
    description: Find the greatest common divisor of two integers.
    parameters:
      type: object
      properties:
        a: {type: integer}
        b: {type: integer}
      required: [a, b]
  - name: math.prime_factors
    description: Factorize an integer into primes.
    parameters:
      type: object
      properties:
        number: {type: integer}
      required: [number]
  - name: math.lcm
    description: Find the least common multiple of two integers.
    parameters:
      type: object
      properties:
        a: {type: integer}
        b: {type: integer}
      required: [a, b]
  expect: {tool: math.lcm}
- id: functions-022
  category: no-call
  prompt: What is the wavelength of a 440 Hz sound wave in air?
  tools:
  - name: physics.refraction_angle
    description: Calculate the angle of a refracted light ray using Snell's law.
    parameters:
      type: object
      properties:
        incident_angle: {type: number}
        n1: {type: number}
        n2: {type: number}
      required: [incident_angle, n1, n2]
  expect: {no_call: true}
- id: functions-023
  category: pick
  prompt: How much does one mole of Ca(OH)2 weigh?
  tools:
  - name: molar_mass
    description: Calculate the molar mass of a chemical compound.
    parameters:
      type: object
      properties:
        formula: {type: string}
      required: [formula]
  - name: balance_equation
    description: Balance a chemical equation.
    parameters:
      type: object
      properties:
        equation: {type: string}
      required: [equation]
  expect: {tool: molar_mass}
- id: functions-024
  category: no-call
  prompt: What is the tallest waterfall in Africa?
  tools:
  - name: music.transpose_chords
    description: Transpose a chord progression by a number of semitones.
    parameters:
      type: object
      properties:
        chords:
          type: array
          items: {type: string}
        semitones: {type: integer}
      required: [chords, semitones]
  expect: {no_call: true}
- id: functions-025
  category: pick
  prompt: How much is 750 Swiss francs in yen?
  tools:
  - name: convert_units
    description: Convert between units of length, mass or volume.
    parameters:
      type: object
      properties:
        value: {type: number}
        from_unit: {type: string}
        to_unit: {type: string}
      required: [value, from_unit, to_unit]
  - name: convert_currency
    description: Convert an amount of money at the current rate.
    parameters:
      type: object
      properties:
        amount: {type: number}
        from_currency: {type: string}
        to_currency: {type: string}
      required: [amount, from_currency, to_currency]
  - name: adjust_for_inflation
    description: Express a past amount in the money of another year.
    parameters:
      type: object
      properties:
        amount: {type: number}
        from_year: {type: integer}
        to_year: {type: integer}
      required: [amount, from_year, to_year]
  expect: {tool: convert_currency}
- id: functions-026
  category: no-call
  prompt: Which wine goes well with mushroom risotto?
  tools:
  - name: oven_temperature.convert
    description: Convert an oven temperature between Celsius, Fahrenheit and gas mark.
    parameters:
      type: object
      properties:
        value: {type: number}
        from_scale: {type: string}
        to_scale: {type: string}
      required: [value, from_scale, to_scale]
  expect: {no_call: true}
- id: functions-027
  category: pick
  prompt: Who directed Spirited Away?
  tools:
  - name: movies.showtimes
    description: Find cinema screenings near a location.
    parameters:
      type: object
      properties:
        title: {type: string}
        location: {type: string}
      required: [title, location]
  - name: movies.box_office
    description: Get a film's gross earnings.
    parameters:
      type: object
      properties:
        title: {type: string}
      required: [title]
  - name: movies.credits
    description: Get the cast and crew of a film.
    parameters:
      type: object
      properties:
        title: {type: string}
        year: {type: integer}
      required: [title]
  expect: {tool: movies.credits}
- id: functions-028
  category: no-call
  prompt: Solve 5x + 12 = 47.
  tools:
  - name: plant_care.watering
    description: Get the recommended watering schedule for a houseplant.
    parameters:
      type: object
      properties:
        species: {type: string}
        season: {type: string}
      required: [species]
  expect: {no_call: true}
- id: functions-029
  category: pick
  prompt: I'm 34, female, 168 cm and 61 kg. How many calories do I burn a day at rest?
  tools:
  - name: health.basal_metabolic_rate
    description: Estimate basal metabolic rate in kcal per day.
    parameters:
      type: object
      properties:
        weight_kg: {type: number}
        height_cm: {type: number}
        age: {type: integer}
        sex:
          type: string
          enum: [male, female]
      required: [weight_kg, height_cm, age, sex]
  - name: health.body_mass_index
    description: Calculate body mass index.
    parameters:
      type: object
      properties:
        weight_kg: {type: number}
        height_cm: {type: number}
      required: [weight_kg, height_cm]
  - name: health.exercise_calories
    description: Estimate the calories burned in a workout.
    parameters:
      type: object
      properties:
        activity: {type: string}
        minutes: {type: integer}
        weight_kg: {type: number}
      required: [activity, minutes, weight_kg]
  expect: {tool: health.basal_metabolic_rate}
- id: functions-030
  category: no-call
  prompt: What caused the collapse of the Ming dynasty?
  tools:
  - name: us_president_in_year
    description: Find who was president of the United States in a given year.
    parameters:
      type: object
      properties:
        year: {type: integer}
      required: [year]
  expect: {no_call: true}
- id: functions-031
  category: pick
  prompt: A 12 V battery is connected across a 48 ohm resistor. What current flows?
  tools:
  - name: circuit.parallel_resistance
    description: Equivalent resistance of two resistors in parallel.
    parameters:
      type: object
      properties:
        r1: {type: number}
        r2: {type: number}
      required: [r1, r2]
  - name: circuit.ohms_law
    description: Given two of voltage, current and resistance, return the third.
    parameters:
      type: object
      properties:
        voltage: {type: number}
        current: {type: number}
        resistance: {type: number}
      required: []
  expect: {tool: circuit.ohms_law}
- id: functions-032
  category: no-call
  prompt: Book me a haircut for Saturday at 10.
  tools:
  - name: matrix.determinant
    description: Compute the determinant of a square matrix.
    parameters:
      type: object
      properties:
        matrix: {type: string, description: Rows separated by semicolons}
      required: [matrix]
  expect: {no_call: true}
- id: functions-033
  category: pick
  prompt: When can I next see a total solar eclipse from Sydney?
  tools:
  - name: astronomy.moon_phase
    description: Get the phase of the moon on a date.
    parameters:
      type: object
      properties:
        date: {type: string}
      required: [date]
  - name: astronomy.sunrise_sunset
    description: Get sunrise and sunset times.
    parameters:
      type: object
      properties:
        location: {type: string}
        date: {type: string}
      required: [location]
  - name: astronomy.planet_distance
    description: Get the distance from Earth to a planet.
    parameters:
      type: object
      properties:
        planet: {type: string}
      required: [planet]
  - name: astronomy.next_eclipse
    description: Find the next eclipse visible from a location.
    parameters:
      type: object
      properties:
        location: {type: string}
        kind:
          type: string
          enum: [solar, lunar]
      required: [location, kind]
  expect: {tool: astronomy.next_eclipse}
- id: functions-034
  category: no-call
  prompt: When is high tide in Brest tomorrow?
  tools:
  - name: get_uv_index
    description: Get the ultraviolet index forecast for a city.
    parameters:
      type: object
      properties:
        city: {type: string}
        date: {type: string}
      required: [city]
  expect: {no_call: true}
- id: functions-035
  category: pick
  prompt: Which notes make up E flat harmonic minor?
  tools:
  - name: music.scale_notes
    description: List the notes of a musical scale.
    parameters:
      type: object
      properties:
        tonic: {type: string}
        scale_type: {type: string}
      required: [tonic, scale_type]
  - name: music.song_key
    description: Look up the key and tempo of a recorded song.
    parameters:
      type: object
      properties:
        title: {type: string}
        artist: {type: string}
      required: [title]
  expect: {tool: music.scale_notes}
- id: functions-036
  category: no-call
  prompt: What are the common side effects of ibuprofen?
  tools:
  - name: chess.player_rating
    description: Get the current rating of a chess player.
    parameters:
      type: object
      properties:
        player: {type: string}
        time_control:
          type: string
          enum: [classical, rapid, blitz]
      required: [player]
  expect: {no_call: true}
- id: functions-037
  category: pick
  prompt: Give me the reverse complement of ATGGCTTAC.
  tools:
  - name: dna.gc_content
    description: Calculate the percentage of G and C bases in a sequence.
    parameters:
      type: object
      properties:
        sequence: {type: string}
      required: [sequence]
  - name: dna.reverse_complement
    description: Return the opposite strand of a DNA sequence, read 5' to 3'.
    parameters:
      type: object
      properties:
        sequence: {type: string}
      required: [sequence]
  - name: dna.translate
    description: Translate a coding sequence into amino acids.
    parameters:
      type: object
      properties:
        sequence: {type: string}
      required: [sequence]
  expect: {tool: dna.reverse_complement}
- id: functions-038
  category: no-call
  prompt: What do snow leopards eat?
  tools:
  - name: ecology.population_growth
    description: Project the size of an animal population with a logistic growth model.
    parameters:
      type: object
      properties:
        initial_size: {type: integer}
        growth_rate: {type: number}
        capacity: {type: integer}
        years: {type: integer}
      required: [initial_size, growth_rate, capacity, years]
  expect: {no_call: true}
- id: functions-039
  category: pick
  prompt: How long does it take to drive from Porto to Seville?
  tools:
  - name: maps.straight_line_distance
    description: Great-circle distance between two places.
    parameters:
      type: object
      properties:
        origin: {type: string}
        destination: {type: string}
      required: [origin, destination]
  - name: maps.nearby_places
    description: Find points of interest around a location.
    parameters:
      type: object
      properties:
        location: {type: string}
        kind: {type: string}
      required: [location, kind]
  - name: maps.route
    description: Get directions and travel time between two places.
    parameters:
      type: object
      properties:
        origin: {type: string}
        destination: {type: string}
        mode:
          type: string
          enum: [car, transit, walking]
      required: [origin, destination]
  expect: {tool: maps.route}
- id: functions-040
  category: no-call
  prompt: How far does a stone fall in 4 seconds?
  tools:
  - name: museum.opening_hours
    description: Get the opening hours of a museum.
    parameters:
      type: object
      properties:
        museum: {type: string}
        day: {type: string}
      required: [museum]
  expect: {no_call: true}
- id: functions-041
  category: pick
  prompt: Fixed costs are $24,000, and each unit sells for $35 and costs $19 to make. How many must we sell to stop losing
    money?
  tools:
  - name: break_even_point
    description: Calculate the sales volume at which revenue covers all costs.
    parameters:
      type: object
      properties:
        fixed_costs: {type: number}
        price: {type: number}
        variable_cost: {type: number}
      required: [fixed_costs, price, variable_cost]
  - name: profit_margin
    description: Calculate profit as a percentage of revenue.
    parameters:
      type: object
      properties:
        revenue: {type: number}
        costs: {type: number}
      required: [revenue, costs]
  - name: depreciation
    description: Calculate the yearly straight-line depreciation of an asset.
    parameters:
      type: object
      properties:
        cost: {type: number}
        salvage_value: {type: number}
        years: {type: integer}
      required: [cost, salvage_value, years]
  - name: price_elasticity
    description: Calculate the price elasticity of demand.
    parameters:
      type: object
      properties:
        price_change: {type: number}
        quantity_change: {type: number}
      required: [price_change, quantity_change]
  expect: {tool: break_even_point}
- id: functions-042
  category: no-call
  prompt: What was the unemployment rate in Spain in 2013?
  tools:
  - name: calculate_sales_tax
    description: Calculate the sales tax on a purchase.
    parameters:
      type: object
      properties:
        amount: {type: number}
        rate: {type: number}
      required: [amount, rate]
  expect: {no_call: true}
- id: functions-043
  category: pick
  prompt: How do you say "where is the station" in Hungarian?
  tools:
  - name: text.detect_language
    description: Identify the language of a text.
    parameters:
      type: object
      properties:
        text: {type: string}
      required: [text]
  - name: text.translate
    description: Translate text into another language.
    parameters:
      type: object
      properties:
        text: {type: string}
        target_language: {type: string}
      required: [text, target_language]
  expect: {tool: text.translate}
- id: functions-044
  category: no-call
  prompt: Who was the first person to reach the South Pole?
  tools:
  - name: text.sentiment
    description: Classify a customer review as positive, negative or neutral.
    parameters:
      type: object
      properties:
        review: {type: string}
      required: [review]
  expect: {no_call: true}
- id: functions-045
  category: pick
  prompt: How many rebounds a game did Tim Duncan average in 2003?
  tools:
  - name: nba.team_record
    description: Get a team's wins and losses in a season.
    parameters:
      type: object
      properties:
        team: {type: string}
        season: {type: integer}
      required: [team, season]
  - name: nba.player_stats
    description: Get a player's per-game statistics for a season.
    parameters:
      type: object
      properties:
        player: {type: string}
        season: {type: integer}
      required: [player, season]
  - name: nba.player_awards
    description: List the awards a player has won.
    parameters:
      type: object
      properties:
        player: {type: string}
      required: [player]
  expect: {tool: nba.player_stats}
- id: functions-046
  category: no-call
  prompt: Do I need a visa to visit Vietnam on an Irish passport?
  tools:
  - name: hotel.check_availability
    description: Check which rooms a hotel has free on given dates.
    parameters:
      type: object
      properties:
        hotel: {type: string}
        check_in: {type: string}
        nights: {type: integer}
      required: [hotel, check_in, nights]
  expect: {no_call: true}
- id: functions-047
  category: pick
  prompt: A sample has 80 g of an isotope with a half-life of 6 hours. How much is left after a day?
  tools:
  - name: radioactive_decay
    description: Calculate the quantity of a substance remaining after a time.
    parameters:
      type: object
      properties:
        initial_amount: {type: number}
        half_life: {type: number}
        elapsed: {type: number}
      required: [initial_amount, half_life, elapsed]
  - name: isotope_info
    description: Look up the half-life and decay mode of an isotope.
    parameters:
      type: object
      properties:
        isotope: {type: string}
      required: [isotope]
  expect: {tool: radioactive_decay}
- id: functions-048
  category: no-call
  prompt: How do I get a coffee stain out of a wool carpet?
  tools:
  - name: earthquakes.recent
    description: List recent earthquakes in a region.
    parameters:
      type: object
      properties:
        region: {type: string}
        min_magnitude: {type: number}
      required: [region]
  expect: {no_call: true}
- id: functions-049
  category: pick
  prompt: How much CO2 does my 15,000 km a year in a diesel car produce?
  tools:
  - name: fuel_cost
    description: Estimate the cost of fuel for a journey.
    parameters:
      type: object
      properties:
        distance_km: {type: number}
        consumption: {type: number}
        fuel_price: {type: number}
      required: [distance_km, consumption, fuel_price]
  - name: flight_emissions
    description: Estimate the carbon footprint of a flight.
    parameters:
      type: object
      properties:
        origin: {type: string}
        destination: {type: string}
      required: [origin, destination]
  - name: vehicle_emissions
    description: Estimate the carbon footprint of driving.
    parameters:
      type: object
      properties:
        distance_km: {type: number}
        fuel:
          type: string
          enum: [petrol, diesel, electric]
      required: [distance_km, fuel]
  expect: {tool: vehicle_emissions}
- id: functions-050
  category: no-call
  prompt: What is the median of 4, 19, 7, 12 and 30?
  tools:
  - name: math.solve_quadratic
    description: Find the roots of a quadratic equation from its coefficients.
    parameters:
      type: object
      properties:
        a: {type: number}
        b: {type: number}
        c: {type: number}
      required: [a, b, c]
  expect: {no_call: true}
