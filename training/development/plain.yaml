format: 1
description: Plain questions to a few everyday tools. Model-written and model-labelled.
tools: plain.json
cases:
- id: plain-1
  prompt: What's the weather like in Nairobi?
  expect:
    tool: get_weather
- id: plain-2
  prompt: Thanks, that is all
  expect:
    no_call: true
- id: plain-3
  prompt: How are Siemens shares doing?
  expect:
    tool: get_stock_price
- id: plain-4
  prompt: What time is it in Tokyo?
  expect:
    tool: get_time
- id: plain-5
  prompt: What is the capital of Peru?
  expect:
    no_call: true
- id: plain-6
  prompt: How much is 80 euros in dollars?
  expect:
    tool: convert_currency
- id: plain-7
  prompt: Where is my order 55120?
  expect:
    tool: order_status
- id: plain-8
  prompt: What causes thunder?
  expect:
    no_call: true
- id: plain-9
  prompt: What is 17 times 243?
  expect:
    tool: calculate
- id: plain-10
  prompt: Are there any flights from Porto to Lyon?
  expect:
    tool: search_flights
- id: plain-11
  prompt: Hello there
  expect:
    no_call: true
- id: plain-12
  prompt: Who is user 42?
  expect:
    tool: get_user
- id: plain-13
  prompt: What's the temperature in Madrid and in Seville?
  expect:
    tool: get_weather
- id: plain-14
  prompt: Tell me a joke
  expect:
    no_call: true
- id: plain-15
  prompt: What is the price of NVDA?
  expect:
    tool: get_stock_price
- id: plain-16
  prompt: Is it still morning in Denver?
  expect:
    tool: get_time
- id: plain-17
  prompt: What is a dividend?
  expect:
    no_call: true
- id: plain-18
  prompt: What's 15% of 640?
  expect:
    tool: calculate
- id: plain-19
  prompt: Has order A-77 shipped yet?
  expect:
    tool: order_status
- id: plain-20
  prompt: Who painted the Night Watch?
  expect:
    no_call: true
- id: plain-21
  prompt: Is it cold in Tromsø?
  expect:
    tool: get_weather
- id: plain-22
  prompt: What's the email address of user 7?
  expect:
    tool: get_user
- id: plain-23
  prompt: How do time zones work?
  expect:
    no_call: true
- id: plain-24
  prompt: What are 5,000 yen worth in pounds?
  expect:
    tool: convert_currency
