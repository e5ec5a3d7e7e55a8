description: >-
  Development cases on tools for looking up facts, where a general question does want a tool: requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: reference.json
cases:
- {id: reference-call-1, prompt: 'Who invented the telephone?', expect: {tool: inventions.lookup}}
- {id: reference-call-2, prompt: 'When was the zip fastener invented, and by whom?', expect: {tool: inventions.lookup}}
- {id: reference-call-3, prompt: Tell me about the life of Ada Lovelace., expect: {tool: biography.get}}
- {id: reference-call-4, prompt: 'Who was Hannibal?', expect: {tool: biography.get}}
- {id: reference-call-5, prompt: 'What caused the Crimean War?', expect: {tool: war_details}}
- {id: reference-call-6, prompt: 'Who won the Battle of Hastings?', expect: {tool: war_details}}
- {id: reference-call-7, prompt: 'Who is Loki in Norse mythology?', expect: {tool: mythology.describe}}
- {id: reference-call-8, prompt: 'Where does the word "salary" come from?', expect: {tool: etymology}}
- {id: reference-call-9, prompt: 'What is the origin of the word quarantine?', expect: {tool: etymology}}
- {id: reference-call-10, prompt: 'What do pandas eat?', expect: {tool: animal_facts}}
- {id: reference-call-11, prompt: 'How long does a giant tortoise live?', expect: {tool: animal_facts}}
- {id: reference-call-12, prompt: 'What is the melting point of tungsten?', expect: {tool: element.properties}}
- {id: reference-call-13, prompt: 'Who painted The Night Watch?', expect: {tool: artwork.identify}}
- {id: reference-call-14, prompt: 'What are the rules of backgammon?', expect: {tool: board_game_rules}}
- {id: reference-call-15, prompt: Explain how castling works in chess., expect: {tool: board_game_rules}}
- {id: reference-call-16, prompt: 'What''s the tone of this: "Thanks a lot, I really love waiting."', expect: {tool: tone_of_text}}
- {id: reference-call-17, prompt: 'How often should I water a fern?', expect: {tool: plant_care}}
- {id: reference-call-18, prompt: 'How many people will live in Kenya in 20 years?', expect: {tool: population_forecast}}
- {id: reference-none-1, prompt: 'Why is the sky blue?', expect: {no_call: true}}
- {id: reference-none-2, prompt: 'How do I ask for a pay rise?', expect: {no_call: true}}
- {id: reference-none-3, prompt: 'What does NATO stand for?', expect: {no_call: true}}
- {id: reference-none-4, prompt: 'Who won the 1998 World Cup?', expect: {no_call: true}}
- {id: reference-none-5, prompt: 'Thanks, I''ll win the quiz now.', expect: {no_call: true}}
- {id: reference-none-6, prompt: Book me a ticket for the museum., expect: {no_call: true}}
