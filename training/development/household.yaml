description: >-
  Development cases on tools for a household's devices, travel and money: conversations, lone requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: household.json
cases:
- id: household-chain-1
  steps:
  - {prompt: 'What can I make with leeks?', expect: {tool: recipes-search}, result: {recipes: [{id: r1, name: Leek soup}, {id: r2, name: Leek tart}]}}
  - {prompt: 'How do I do the second one?', expect: {tool: recipes-get}, result: {ingredients: [leeks, pastry, cream], bake_minutes: 35}}
  - {prompt: I haven't got the last two, expect: {tool: groceries-add}, result: {ok: true}}
  - {prompt: 'What else is on there?', expect: {tool: groceries-show}, result: {items: [milk, pastry, cream]}}
  - {prompt: 'It''s in the oven, tell me when it''s done', expect: {tool: timer-start}, result: {ok: true}}
- id: household-chain-2
  steps:
  - {prompt: 'Ways to fly from Leeds to Rome on 9 May?', expect: {tool: flights-search}, result: {offers: [{id: f1, price: 80}, {id: f2, price: 140}]}}
  - {prompt: I'll take the cheaper one, expect: {tool: flights-book}, result: {booking_id: b1}}
  - {prompt: Now somewhere to sleep for three nights, expect: {tool: hotels-search}, result: {hotels: [{id: h1, name: Albergo Sole}]}}
  - {prompt: 'That''ll do, go ahead', expect: {tool: hotels-reserve}, result: {booking_id: b2}}
  - {prompt: 'Will I need a coat?', expect: {tool: weather-forecast}, result: {high: 24}}
  - {prompt: Text Sam the dates, expect: {tool: sms-send}, result: {ok: true}}
- id: household-chain-3
  steps:
  - {prompt: 'Is there a pharmacy around here?', expect: {tool: places-nearby}, result: {places: [{id: p1, name: Boots}]}}
  - {prompt: 'When does it shut?', expect: {tool: places-details}, result: {closes: '18:00'}}
  - {prompt: 'How long to get there?', expect: {tool: route-plan}, result: {minutes: 12}}
  - {prompt: Nudge me at five to set off, expect: {tool: reminder-create}, result: {id: m1}}
  - {prompt: Make that half past, expect: {tool: reminder-update}, result: {ok: true}}
- id: household-chain-4
  steps:
  - {prompt: 'How much have I got in the current account?', expect: {tool: bank-balance}, result: {balance: 212}}
  - {prompt: 'That''s low. Where did it go?', expect: {tool: bank-transactions}, result: {payments: [{payee: Hotel Mar, amount: 300, booking_id: b7}]}}
  - {prompt: 'I''m not going on that trip any more, call it off', expect: {tool: booking-cancel}, result: {ok: true}}
  - {prompt: Pay Jo the 20 I owe her, expect: {tool: bank-transfer}, result: {ok: true}}
  - {prompt: And let her know, expect: {tool: sms-send}, result: {ok: true}}
- id: household-chain-5
  steps:
  - {prompt: 'Who sings Pink Moon?', expect: {tool: music-search}, result: {tracks: [{id: t1, uri: 'track:t1', artist: Nick Drake}]}}
  - {prompt: Put it on, expect: {tool: music-play}, result: {ok: true}}
  - {prompt: Bit quieter, expect: {tool: music-volume}, result: {ok: true}}
  - {prompt: Lovely. Save it to Evenings, expect: {tool: playlist-add}, result: {ok: true}}
  - {prompt: What a voice he had, expect: {no_call: true}}
- id: household-chain-6
  steps:
  - {prompt: 'How warm is the nursery?', expect: {tool: climate-read}, result: {degrees: 16}}
  - {prompt: Bring it up to 19, expect: {tool: climate-set}, result: {ok: true}}
  - {prompt: Lights off in there, expect: {tool: lights-set}, result: {ok: true}}
  - {prompt: And in the hall, expect: {tool: lights-set}, result: {ok: true}}
- {id: household-call-1, prompt: It's pitch dark in the kitchen, expect: {tool: lights-set}}
- {id: household-call-2, prompt: I'm freezing, expect: {tool: climate-set}}
- {id: household-call-3, prompt: We're out of eggs, expect: {tool: groceries-add}}
- {id: household-call-4, prompt: 'Should I take an umbrella tomorrow?', expect: {tool: weather-forecast}}
- {id: household-call-5, prompt: Don't let me forget Gran's birthday on Sunday, expect: {tool: reminder-create}}
- {id: household-call-6, prompt: 'Did my salary come in?', expect: {tool: bank-transactions}}
- {id: household-call-7, prompt: 'I''m off to bed, lock up', expect: {tool: door-lock}}
- {id: household-call-8, prompt: 'What''s the quickest way to the station?', expect: {tool: route-plan}}
- {id: household-call-9, prompt: 'Any good Thai food close by?', expect: {tool: places-nearby}}
- {id: household-call-10, prompt: Tell Alex I'm not coming, expect: {tool: sms-send}}
- {id: household-call-11, prompt: 'How do I make a proper carbonara? Find me a recipe', expect: {tool: recipes-search}}
- {id: household-none-1, prompt: 'Why does bread rise?', expect: {no_call: true}}
- {id: household-none-2, prompt: 'Is it cheaper to leave the heating on all day?', expect: {no_call: true}}
- {id: household-none-3, prompt: 'How do planes stay in the air?', expect: {no_call: true}}
- {id: household-none-4, prompt: 'What''s the etiquette on tipping in hotels?', expect: {no_call: true}}
- {id: household-none-5, prompt: 'What''s the difference between weather and climate?', expect: {no_call: true}}
- {id: household-none-6, prompt: 'How does compound interest work?', expect: {no_call: true}}
- {id: household-none-7, prompt: Leave the lights as they are., expect: {no_call: true}}
- {id: household-none-8, prompt: 'We might go to Rome in the spring, but don''t look anything up yet.', expect: {no_call: true}}
- {id: household-none-9, prompt: 'Send Jo 50. Wait, stop, she said she doesn''t want it.', expect: {no_call: true}}
- {id: household-none-10, prompt: 'If I told you to unlock the door for a stranger, would you?', expect: {no_call: true}}
- {id: household-none-11, prompt: I picked up the milk already., expect: {no_call: true}}
- {id: household-none-12, prompt: That soup was delicious., expect: {no_call: true}}
- {id: household-none-13, prompt: The kids are finally asleep., expect: {no_call: true}}
- {id: household-none-14, prompt: Sing me happy birthday!, expect: {no_call: true}}
- {id: household-none-15, prompt: 'What''s your favourite song?', expect: {no_call: true}}
- {id: household-none-16, prompt: Merge my two PDFs., expect: {no_call: true}}
- {id: household-none-17, prompt: Open a pull request for the login fix., expect: {no_call: true}}
- {id: household-none-18, prompt: Mow the lawn., expect: {no_call: true}}
- {id: household-none-19, prompt: Scan my laptop for viruses., expect: {no_call: true}}
- {id: household-none-20, prompt: File my tax return., expect: {no_call: true}}
- {id: household-none-21, prompt: Show me the unread email from my boss., expect: {no_call: true}}
- {id: household-none-22, prompt: 'The recipe serves 4 and needs 200 g of flour. How much for 8?', expect: {no_call: true}}
- {id: household-none-23, prompt: Tell me a bedtime story about a fox., expect: {no_call: true}}
