# Model-written: things that the model must write itself. A toolbox reads them as `brief` and `piece`, or `spec` and `program`.
piece:
  a haiku about rain: "Soft rain on the roof\nPuddles gather in the lane\nThe garden drinks deep"
  a haiku about winter: "Snow on the bare trees\nThe quiet road lies frozen\nSmoke curls from a roof"
  a two-line poem about the moon: "The moon hangs silver in the night,\nAnd fills the sleeping town with light."
  a short rhyme about cats: "The cat sat dozing in the sun,\nAnd dreamed of mice until day was done."
  a couplet on coffee: "A cup of coffee, dark and strong,\nWill keep me going all day long."
  a short thank-you note: Thank you so much for your help. I really appreciate it.
  a thank-you to the volunteers: Thank you to all our volunteers for your time and hard work.
  a birthday greeting: Happy birthday! Wishing you a wonderful day and a great year ahead.
  a get-well message: Get well soon! We are all thinking of you.
  a friendly welcome for new members: Welcome! We are very glad to have you with us.
  an apology for the delay: We are sorry for the delay, and thank you for your patience.
  a polite payment reminder: This is a friendly reminder that your payment is due. Thank you.
  an out-of-office notice: I am out of the office and will reply when I return.
  a farewell to a colleague: It has been a pleasure working with you. All the best for the future!
  congratulations on a new job: Congratulations on your new job! You deserve it.
  a joke about computers: Why was the computer cold? It left its Windows open.
  a riddle: What has keys but opens no locks? A piano.
  a slogan for a bakery: Fresh from our oven, every morning.
  a tagline for a gym: Get stronger every day.
  a motivational line: Small steps every day lead to big results.
  a fun fact about octopuses: An octopus has three hearts and blue blood.
  a one-sentence explanation of gravity: Gravity is the force that pulls objects with mass towards each other.
  a definition of inflation: Inflation is the rise in the general level of prices over time.
  a packing list for the beach: "- Towel\n- Sunscreen\n- Hat\n- Water"
  a list of three fruits: "- Apple\n- Banana\n- Orange"
  three tips for better sleep: "1. Keep a regular bedtime.\n2. Avoid caffeine late in the day.\n3. Keep the room dark."
  a simple meeting agenda: "1. Welcome\n2. Updates\n3. Next steps"
  the days of the weekend: "Saturday\nSunday"
  the four seasons, one on each line: "Spring\nSummer\nAutumn\nWinter"
  the numbers from 1 to 5: 1, 2, 3, 4, 5
  the primary colours: Red, yellow and blue
  steps for making tea: "1. Boil water.\n2. Pour it over the tea.\n3. Steep for three minutes."
  a short story opening: It was a dark and windy night when the stranger knocked at the door.
  a product blurb for a water bottle: A light, leak-proof bottle that keeps your drink cold all day.
  a New Year greeting in French: Bonne année et meilleurs vœux !
  a good-morning message in Spanish: ¡Buenos días! Que tengas un gran día.
  an invitation to a picnic: You are invited to our picnic! Bring a blanket and something to share.
  a no-smoking notice: Smoking is not allowed in this building. Thank you.
  a short bio for a photographer: I am a photographer who loves to capture people and places.
  a checklist for leaving the house: "- Keys\n- Wallet\n- Phone\n- Lock the door"
program:
  a Python function that adds two numbers: "def add(a, b):\n    return a + b"
  a Python function that reverses a string: "def reverse(text):\n    return text[::-1]"
  a Python check for even numbers: "def is_even(n):\n    return n % 2 == 0"
  a factorial function in Python: "def factorial(n):\n    return 1 if n <= 1 else n * factorial(n - 1)"
  a Python script that prints the numbers 1 to 10: "for i in range(1, 11):\n    print(i)"
  a palindrome test in Python: "def is_palindrome(s):\n    return s == s[::-1]"
  a Python function for the mean of a list: "def mean(values):\n    return sum(values) / len(values)"
  hello world in JavaScript: console.log('Hello, world!');
  a JavaScript function that squares a number: "function square(x) {\n  return x * x;\n}"
  a bash script that prints the date: "#!/bin/bash\ndate"
  a minimal HTML page: "<!DOCTYPE html>\n<html><body><h1>Hello</h1></body></html>"
  a CSS rule that makes links red: "a {\n  color: red;\n}"
  hello world in Ruby: puts 'Hello, world!'
  a Celsius to Fahrenheit converter in Python: "def to_fahrenheit(c):\n    return c * 9 / 5 + 32"
