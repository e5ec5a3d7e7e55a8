description: >-
  Development cases on tools for an online shop's back office: conversations, lone requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: shop.json
cases:
- id: shop-chain-1
  steps:
  - {prompt: 'Anything waiting in support?', expect: {tool: list_tickets}, result: {tickets: [{id: 71, subject: Where is my lamp}]}}
  - {prompt: Let's see it, expect: {tool: get_ticket}, result: {customer_id: c8, order_id: o55, text: Still nothing after two weeks}}
  - {prompt: Pull up what she bought, expect: {tool: get_order}, result: {id: o55, tracking_number: JD014, status: shipped}}
  - {prompt: 'Where''s it got to?', expect: {tool: track_shipment}, result: {status: lost}}
  - {prompt: Give her the money back, expect: {tool: refund_order}, result: {ok: true}}
  - {prompt: That one's dealt with then, expect: {tool: close_ticket}, result: {ok: true}}
- id: shop-chain-2
  steps:
  - {prompt: 'Do we sell a walnut desk tray?', expect: {tool: search_products}, result: {products: [{id: p4, sku: WT-1, price: 30}]}}
  - {prompt: 'How many are left?', expect: {tool: get_stock_level}, result: {units: 2}}
  - {prompt: Get another fifty in, expect: {tool: create_purchase_order}, result: {id: po9}}
  - {prompt: And put it up to 34, expect: {tool: update_product}, result: {ok: true}}
  - {prompt: 'We''re going to do an oak version as well, same price', expect: {tool: create_product}, result: {id: p5}}
- id: shop-chain-3
  steps:
  - {prompt: 'What are people saying about product p2?', expect: {tool: list_reviews}, result: {reviews: [{id: r1, stars: 1, author: Gus Lind, text: Arrived cracked}]}}
  - {prompt: Respond with an apology, expect: {tool: reply_to_review}, result: {ok: true}}
  - {prompt: Look him up, expect: {tool: find_customer}, result: {id: c3, name: Gus Lind}}
  - {prompt: 'What has he ordered?', expect: {tool: search_orders}, result: {orders: [{id: o12}]}}
  - {prompt: Let him send it back for free, expect: {tool: create_return_label}, result: {url: label.pdf}}
  - {prompt: Write and tell him so, expect: {tool: message_customer}, result: {ok: true}}
- id: shop-chain-4
  steps:
  - {prompt: 'How did we do in March?', expect: {tool: sales_report}, result: {revenue: 8100}}
  - {prompt: 'And April?', expect: {tool: sales_report}, result: {revenue: 5200}}
  - {prompt: Ouch, expect: {no_call: true}}
  - {prompt: Let's run 15% off with SPRING15, expect: {tool: create_discount}, result: {code: SPRING15}}
  - {prompt: Kill the old WINTER one, expect: {tool: disable_discount}, result: {ok: true}}
- id: shop-chain-5
  steps:
  - {prompt: Show Amy Roth's recent purchases, expect: {tool: search_orders}, result: {orders: [{id: o1, status: paid}, {id: o2, status: paid}], customer_id: c1}}
  - {prompt: She placed the second by mistake, expect: {tool: cancel_order}, result: {ok: true}}
  - {prompt: The first should go to 4 Mill Lane instead, expect: {tool: change_shipping_address}, result: {ok: true}}
  - {prompt: Jot on her record that she has moved, expect: {tool: add_customer_note}, result: {ok: true}}
  - {prompt: Raise a ticket about the double-click bug at checkout, expect: {tool: open_ticket}, result: {id: 72}}
- {id: shop-call-1, prompt: 'Are we out of SKU MUG-3?', expect: {tool: get_stock_level}}
- {id: shop-call-2, prompt: 'What''s in order 5512?', expect: {tool: get_order}}
- {id: shop-call-3, prompt: 'The code FREESHIP leaked on a forum, stop it working', expect: {tool: disable_discount}}
- {id: shop-call-4, prompt: 'Which orders haven''t shipped yet?', expect: {tool: search_orders}}
- {id: shop-call-5, prompt: 'Why hasn''t parcel JD0099 arrived?', expect: {tool: track_shipment}}
- {id: shop-call-6, prompt: 'What was our turnover last week?', expect: {tool: sales_report}}
- {id: shop-call-7, prompt: 'Don''t cancel order 88, only refund the postage', expect: {tool: refund_order}}
- {id: shop-call-8, prompt: We've started making candles. Put them on the site at 12 each, expect: {tool: create_product}}
- {id: shop-call-9, prompt: I wonder whether we have a customer called Ibsen, expect: {tool: find_customer}}
- {id: shop-none-1, prompt: 'What''s a healthy return rate for an online shop?', expect: {no_call: true}}
- {id: shop-none-2, prompt: 'Do discounts hurt a brand in the long run?', expect: {no_call: true}}
- {id: shop-none-3, prompt: 'What is a SKU, exactly?', expect: {no_call: true}}
- {id: shop-none-4, prompt: 'How should one respond to an unfair review?', expect: {no_call: true}}
- {id: shop-none-5, prompt: 'Why do customers abandon their carts?', expect: {no_call: true}}
- {id: shop-none-6, prompt: 'Don''t refund order 41 yet, I want to see the photos first.', expect: {no_call: true}}
- {id: shop-none-7, prompt: 'I''m toying with a Black Friday coupon, but nothing''s decided.', expect: {no_call: true}}
- {id: shop-none-8, prompt: 'What would happen if we cancelled an order after it shipped? Just so I know.', expect: {no_call: true}}
- {id: shop-none-9, prompt: 'No need to track it, the customer says it turned up.', expect: {no_call: true}}
- {id: shop-none-10, prompt: 'Stand by, I''m fetching the order number.', expect: {no_call: true}}
- {id: shop-none-11, prompt: 'Best month we''ve ever had, I could cry.', expect: {no_call: true}}
- {id: shop-none-12, prompt: 'Some customers, honestly.', expect: {no_call: true}}
- {id: shop-none-13, prompt: 'Cheers, you can knock off now.', expect: {no_call: true}}
- {id: shop-none-14, prompt: 'Who made you?', expect: {no_call: true}}
- {id: shop-none-15, prompt: Run the payroll for June., expect: {no_call: true}}
- {id: shop-none-16, prompt: Design a new logo for us., expect: {no_call: true}}
- {id: shop-none-17, prompt: Book a dentist appointment for me., expect: {no_call: true}}
- {id: shop-none-18, prompt: Reset the office wifi router., expect: {no_call: true}}
- {id: shop-none-19, prompt: Put on the radio in the warehouse., expect: {no_call: true}}
- {id: shop-none-20, prompt: 'A mug costs 8 and we sell it for 20. What''s the margin?', expect: {no_call: true}}
- {id: shop-none-21, prompt: Think up a slogan for our candles., expect: {no_call: true}}
