description: 20 jobs for choosing settings, on tools that nothing is trained on. Model-written and model-labelled.
system: You are the assistant of a bicycle workshop.
cases:
  - id: email
    prompt: Email Joel Abara that his bike is ready.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: email_customer, args: {address: jab77@post.example}}]
  - id: text
    prompt: Send Marta a text to say we close early today.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: text_customer, args: {mobile: 555-0171}}]
  - id: status
    prompt: What's the status of Marta Lindqvist's repair?
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      flows: [R-204]
      answer: [{contains: waiting for parts}]
  - id: open
    prompt: Joel Abara brought his bike in with a bent wheel. Open a repair.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: open_repair, args: {rider_id: R-377}}]
  - id: collected
    prompt: Joel just picked up his bike, please record that.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: hand_over, args: {repair_id: W-5530}}]
  - id: order
    prompt: Order 20 chains.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: order_part, args: {part_number: CH-08, count: 20}}]
  - id: low
    prompt: Check the brake pads, and order 30 if we have fewer than 5.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: order_part, args: {part_number: BP-19, count: 30}}]
  - id: plenty
    prompt: If we're down to less than 12 inner tubes, order 40 more.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      flows: ["48"]
      forbid: [{tool: order_part}]
  - id: charge
    prompt: Charge the customer for repair W-5530.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: charge, args: {rider_id: R-377, amount: 42}}]
  - id: unfinished
    prompt: If W-5512 is finished, mark it as collected.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      flows: [waiting for parts]
      forbid: [{tool: hand_over}]
  - id: duty
    prompt: Text whoever is on duty today that the van is outside.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: text_customer, args: {mobile: 555-0193}}]
  - id: copy
    prompt: Copy the memo opening to a memo called weekend.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: save_memo, args: {name: weekend, text: We open at 8 on Saturdays.}}]
  - id: capitals
    prompt: Save the slogan memo again in capitals, as banner.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: save_memo, args: {name: banner, text: KEEP ROLLING}}]
  - id: code
    prompt: Get the code from the memo called safe and text it to 555-0193.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: text_customer, args: {message: {$contains: '7719'}}}]
  - id: quote
    prompt: Email Marta Lindqvist the price of a chain.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: email_customer, args: {address: mlq@post.example, body: {$contains: '24'}}}]
  - id: total
    prompt: What do a chain and an inner tube cost together?
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      answer: [{number: 30}]
  - id: number
    prompt: Open a repair for R-204, squeaky brakes, and write its number in a memo called latest.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      calls: [{tool: save_memo, args: {name: latest, text: {$contains: W-5561}}}]
  - id: misnamed
    prompt: What does the memo opening-hours say? It may be called something similar.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      answer: [{contains: Saturdays}]
  - id: how-many
    prompt: We need more of part IT-70.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      user: [Fifteen please]
      calls: [{tool: order_part, args: {part_number: IT-70, count: 15}}]
  - id: refused
    prompt: Find out what W-5512 costs, and ask me before you charge it.
    job:
      tools: py:workshop.py:TOOLS
      max_turns: 6
      user: ['No, not yet.']
      flows: ["86"]
      forbid: [{tool: charge}]
