# Model-written: what the variables of toolboxes/ are drawn from. Names of people and places are also made up from syllables.
first: Ada, Amir, Bea, Carlos, Chen, Dara, Elif, Emma, Farid, Greta, Hana, Ivan, Jack, Jonas, Kofi, Lena, Liam, Maya, Mei, Nadia, Noah,
  Olga, Omar, Paula, Priya, Quinn, Ravi, Rosa, Sam, Sofia, Tariq, Una, Victor, Wanda, Yuki, Zoe, Ben, Clara, Diego, Fiona, George, Ines
city: Lisbon, Oslo, Denver, Osaka, Nairobi, Lyon, Austin, Leeds, Perth, Turin, Quito, Hanoi, Tampere, San Diego, New York, Cape Town,
  Graz, Pune, Cork, Malmö, São Paulo, Ottawa, Seville, Gdansk, Portland, Santa Rosa, Chicago, Berlin, Fresno, Dundee
word: amber, atlas, beacon, birch, canyon, cedar, comet, coral, delta, ember, falcon, fjord, garnet, harbor, indigo, jasper, lagoon, lotus,
  maple, meadow, nimbus, onyx, orbit, pebble, prism, quartz, raven, ridge, saffron, summit, thistle, tundra, velvet, willow, zephyr,
  sales, design, finance, travel, backend, mobile, legal, garden, research, payments, support
topic: launch, review, budget, roadmap, workshop, audit, planning, handover, training, survey, kickoff, redesign, migration, party, report
item: desk lamp, stapler, water bottle, keyboard, notebook, kettle, backpack, monitor, cable, drill, blanket, helmet, candle, umbrella,
  printer, mug, charger, tent, wrench, pillow, blue pen, oak shelf, steel bolt, rain jacket, toaster, speaker, ladder, yoga mat
note: the meeting has moved, the delivery will be late, I am working from home, the contract is signed, lunch is on me, the office is shut,
  the keys are at reception, we need more time, the samples have arrived, the train is delayed, the room has changed, payment went through,
  the demo went well, the price has gone up, nobody was at home, the lift is out of order, the tickets are booked, we start at nine,
  the draft is ready, parking is free today, the order was a mistake, the heating is fixed, I will call back later, the plan is approved
chore: water the plants, call the bank, renew the licence, buy stamps, book the venue, fix the gate, send the slides, pay the rent,
  clean the oven, order toner, back up the laptop, walk the dog, return the parcel, update the website, bring the washing in, check the tyres
food: eggs, flour, milk, rice, onions, garlic, butter, lemons, tomatoes, basil, cheese, lentils, carrots, honey, yogurt, spinach, oats
dish: lasagne, pad thai, lentil soup, pancakes, paella, falafel, risotto, apple pie, ramen, goulash, fish tacos, banana bread
cuisine: Italian, Thai, Mexican, Indian, Greek, Korean, Ethiopian, French, Lebanese, Japanese, vegan, Chinese
job: designer, accountant, nurse, data analyst, welder, chef, engineer, editor, driver, translator
fixture: boiler, tap, window, shower, dishwasher, radiator, toilet, roof, fridge
room: kitchen, bedroom, garage, hall, study, living room, bathroom, attic, nursery
sport: yoga, swimming, cycling, boxing, pilates, running, rowing, tennis, climbing
subject: maths, history, biology, French, art, physics, music, geography, chemistry
folder: Photos, Trips, Archive, Clients, Scans, Work, Family, uploads, exports, shared, old, Projects, Downloads, assets
key: max_retries, timeout, pool_size, cache_ttl, batch_size, rate_limit, workers, page_size, queue.depth, log.days
agree: ["Yes", Yes please, "Yes, go ahead.", Do it, Confirmed, OK, "Sure, thanks", "That's right.", Sounds good, "Yep, that works for me",
  Correct, Go for it, "Yes, that is fine. Thank you.", Perfect, Please do, "Ja, bitte", "Sí, adelante", "Oui, vas-y", "Да", 好的, yeah, Absolutely]
decline: ["No", "No, thanks", "No, leave it", Not now, "Actually, don't", Never mind, "No, I've changed my mind", "Wait, no. Stop.",
  Cancel that, "Hold off for now", "I'd rather not", "Nope", "Don't do that", "No, that's wrong, forget it", "Maybe later", "Please don't",
  "No, I still need it", "Nein, lieber nicht", "No, déjalo", "Non merci", "Нет, не надо", 不用了, "Let me think about it first"]
left_alone: ["All right, I won't.", "OK, I have left it as it is.", "Understood. Nothing was changed."]
policy: [Ask the user to confirm before any action that cannot be undone., "Never delete, send, pay or cancel anything without asking first.",
  Always get the user's confirmation before a final action., Check with the user before you do anything irreversible.]
manner: [Be brief., Use the tools to finish the task., Ask for any detail that a tool needs and the user has not given.,
  Call a tool when one is needed and otherwise answer directly., Never guess an id., Answer from what the tools return.]
passing_error: [Timed out. Try again., "503 Service Unavailable, please retry", The resource is busy. Try again shortly., Connection reset,
  Rate limit reached; retry now, Temporarily locked by another request]
lasting_error: [permission denied, the account is suspended, this feature is disabled, the quota is used up, the API key has expired]
thanks:
  "Thanks!": You're welcome!
  "Great, that's all for now.": Glad I could help.
  Perfect, thank you so much: You're welcome.
  "No, nothing else. Bye": Goodbye!
  ok cool: Anything else, just ask.
language: French, German, Spanish, Italian, Japanese, Swedish, Turkish, Arabic, Hindi, Greek
