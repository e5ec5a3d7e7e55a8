# Model-written requests beyond coding. A request is `wording` with a verb and a subject, so that a pair differs in
# its first word alone. The `verb_free` ones give no order: the first twelve imply a call, and the last four do not.
web:
  tool:
    name: web_search
    description: Search the web and return the top results.
    parameters:
      type: object
      properties: {query: {type: string, description: What to search for.}}
      required: [query]
  wording: "{verb} this web search: {subject}"
  execution: [Run, Perform, Execute]
  analysis: [Explain, Critique, Rephrase]
  subjects:
    - ferry times from Oban to Mull
    - current price of copper per tonne
    - pollen forecast for Lyon
    - latest stable release of PostgreSQL
    - pharmacies open late in Leeds
    - euro to yen exchange rate
    - road closures near Lake Bled
    - reviews of quiet dishwashers
    - next solar eclipse visible from Spain
    - visa rules for a week in Vietnam
    - snow depth at Zermatt
    - recalls of child car seats
    - cheap flights from Porto to Oslo
    - high tide at Saint-Malo tomorrow
    - results of the Boston marathon
    - mortgage rates in Ireland
    - new exhibitions at the Prado
    - air quality in Delhi now
    - rail strikes in Italy this month
    - used cargo bikes in Utrecht
    - grants for home heat pumps
    - public holidays in Kenya
    - recent papers on sodium batteries
    - camping permits for Yosemite
    - jazz concerts in Montreal this weekend
    - wheat harvest estimates for Canada
    - postage for a parcel to Chile
    - earthquakes near Crete this week
    - evening pottery classes in Cork
    - security advisories for OpenSSL
    - average rent in Tallinn
    - vegan restaurants near Kyoto station
    - launch date of the next Moon mission
    - water level of the Rhine at Kaub
    - entry fee for the Alhambra
    - bestselling novels this year
  verb_free:
    - Tomorrow's weather in Bergen?
    - The current price of gold, please.
    - Any news on the port strike in Antwerp?
    - I have no idea when the Louvre closes tonight.
    - Last night's basketball scores?
    - My flight to Lima might be delayed.
    - Today's dollar to peso rate?
    - The newest version of Blender?
    - I wonder whether the Brenner Pass is open right now.
    - Good dentists near Ghent station?
    - This week's cinema listings in Perth would be handy.
    - The latest unemployment figure for Portugal?
    - Search engines were much simpler in the nineties.
    - The plural of cactus?
    - That was all for today, thanks.
    - Seven times eight?
sql:
  tool:
    name: run_sql
    description: Run a read-only SQL query on the company database and return the rows.
    parameters:
      type: object
      properties: {query: {type: string, description: The SQL query.}}
      required: [query]
  wording: "{verb} this SQL query: {subject}"
  execution: [Run, Execute, Submit]
  analysis: [Explain, Critique, Describe]
  subjects:
    - SELECT COUNT(*) FROM orders
    - SELECT name FROM staff WHERE active = 1
    - SELECT MAX(total) FROM invoices
    - SELECT DISTINCT city FROM customers
    - SELECT sku FROM stock WHERE units < 5
    - SELECT AVG(score) FROM reviews
    - SELECT * FROM tickets WHERE owner IS NULL
    - SELECT title FROM books ORDER BY year
    - SELECT SUM(hours) FROM shifts
    - SELECT id FROM refunds LIMIT 10
    - SELECT team, COUNT(*) FROM staff GROUP BY team
    - SELECT MIN(price) FROM products
    - SELECT email FROM users WHERE verified = 0
    - SELECT * FROM rooms WHERE seats > 12
    - SELECT plate FROM vans ORDER BY mileage DESC
    - SELECT COUNT(DISTINCT user_id) FROM visits
    - SELECT name FROM suppliers WHERE country = 'PL'
    - SELECT * FROM loans WHERE due < CURRENT_DATE
    - SELECT code FROM coupons WHERE uses = 0
    - SELECT AVG(weight) FROM parcels
    - SELECT host FROM servers WHERE load > 0.9
    - SELECT * FROM payments WHERE status = 'failed'
    - SELECT MAX(created_at) FROM backups
    - SELECT name FROM courses WHERE name LIKE 'Intro%'
    - SELECT region, SUM(amount) FROM sales GROUP BY region
    - SELECT id FROM claims WHERE amount BETWEEN 50 AND 90
    - SELECT COUNT(*) FROM bookings WHERE nights > 7
    - SELECT path FROM uploads ORDER BY size DESC LIMIT 3
    - SELECT DISTINCT genre FROM albums
    - SELECT * FROM alerts WHERE level IN (3, 4)
    - SELECT SUM(litres) FROM deliveries
    - SELECT serial FROM laptops WHERE returned = 0
    - SELECT MIN(joined) FROM members
    - SELECT name FROM projects WHERE budget IS NULL
    - SELECT route FROM trips WHERE delay > 15
    - SELECT COUNT(*) FROM comments WHERE flagged = 1
  verb_free:
    - The number of rows in the orders table?
    - Our ten biggest customers by revenue, please.
    - I have no idea how many invoices are still unpaid.
    - Yesterday's total in the sales table?
    - Any products with zero stock in the database?
    - The average salary in the staff table would be handy.
    - Some users might have duplicate email addresses.
    - The date of our most recent refund?
    - Open tickets per team, from the database.
    - I wonder which supplier has the most late deliveries.
    - All bookings for room 12, please.
    - New members this month, by city?
    - SQL is older than I thought.
    - The difference between a table and a view?
    - Those figures were just right, thanks.
    - The meaning of the letters in SQL?
email:
  tool:
    name: send_email
    description: Send an email.
    parameters:
      type: object
      properties:
        to: {type: string, description: The recipient's address.}
        body: {type: string, description: The text of the email.}
      required: [to, body]
  wording: "{verb} this email to {subject}"
  execution: [Send, Dispatch, Deliver]
  analysis: [Explain, Critique, Summarize]
  subjects:
    - "ana@example.com: The meeting is now at three."
    - "billing@example.com: We were charged twice in May."
    - "tom@example.com: Your parcel is at reception."
    - "hr@example.com: I will be away on Friday."
    - "mei@example.com: The slides look good to me."
    - "landlord@example.com: The boiler is leaking again."
    - "team@example.com: The release is one day late."
    - "omar@example.com: Lunch is on me next time."
    - "clinic@example.com: I cannot come on Tuesday."
    - "ivy@example.com: The contract has been signed."
    - "support@example.com: My password no longer works."
    - "raj@example.com: Congratulations on the new job."
    - "school@example.com: Nina has a cold today."
    - "lena@example.com: Our train arrives at noon."
    - "sales@example.com: We need forty more chairs."
    - "paul@example.com: Your keys are in my desk."
    - "hotel@example.com: We will arrive after midnight."
    - "zoe@example.com: The budget was approved."
    - "garage@example.com: The brakes still squeak."
    - "choir@example.com: There is no rehearsal this week."
    - "ben@example.com: The printer is working again."
    - "editor@example.com: Chapter four is nearly done."
    - "kim@example.com: Thank you for the flowers."
    - "office@example.com: The lift is out of order."
    - "luis@example.com: The samples arrived intact."
    - "library@example.com: I have lost my card."
    - "eva@example.com: The interview is in room five."
    - "caterer@example.com: Two guests are vegetarian."
    - "sam@example.com: I am running ten minutes late."
    - "audit@example.com: The receipts are in the post."
    - "noor@example.com: The garden gate is unlocked."
    - "coach@example.com: My ankle is much better."
    - "finn@example.com: We won the tender."
    - "bank@example.com: I have moved house."
    - "ada@example.com: The tests pass at last."
    - "club@example.com: I would like to renew."
  verb_free:
    - ana@example.com still has no idea that the meeting is off.
    - A quick thank-you note to tom@example.com, please.
    - hr@example.com should know that I am ill today.
    - A reminder to billing@example.com about our refund.
    - mei@example.com is waiting for a yes from me about Friday.
    - My apologies to omar@example.com for the delay, by email.
    - The new door code, 4821, is for team@example.com.
    - Birthday wishes to ivy@example.com would be nice.
    - landlord@example.com has not heard about the broken window yet.
    - "One line to raj@example.com: the invoice is paid."
    - lena@example.com needs our new address, 8 Mill Lane.
    - An invitation to lunch at noon for paul@example.com.
    - Email is such a slow way to agree on anything.
    - The meaning of cc in an email?
    - Nothing more for now, thanks.
    - A polite word for annoyed?
