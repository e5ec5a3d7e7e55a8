# Model-written: kinds of tool, with the words and requests that people use for them.
'create spreadsheet: Create a new spreadsheet with a given title.':
  words: new, blank, empty, fresh, start, make, set up, spin up, whip up, knock up, workbook, sheet, Excel, Google Sheets, Numbers, Calc, xlsx, ods, grid, tracker, ledger, template, titled, from scratch, budget planner
  requests:
  - Create a spreadsheet called Budget.
  - New workbook, please.
  - I need somewhere with rows and columns to track wedding costs.
  - Start me a blank Excel file for inventory.
  - Can you set up a fresh Google Sheet for volunteers?
  - We don't have a grid for tracking mileage yet.
  - Let's begin an empty expenses.xlsx.
  - Spin up a sheet I can dump leads into.
  - This deserves its own workbook, so start one.
  - I'd like a clean sheet named Hiring Plan.
  - Get an Excel tracker going for the renovation.
  - Make me one from scratch in Sheets.
  - Our club dues live on sticky notes. Whip up an Excel file for them.
  - Start a workbook for the move, but don't share it yet.
  - Another blank one called Rota.
  - Could I have a fresh spreadsheet for my grades?
'read cells: Get the values in a range of a spreadsheet.':
  words: read, get, fetch, show, view, peek, look at, pull up, cell, range, value, contents, row, column, header, tab, sheet, workbook, Excel, Google Sheets, xlsx, figures, A1, what's in, what does it say
  requests:
  - Read cells A1 to D20.
  - Get the values in column B.
  - What's in the top ten rows of budget.xlsx?
  - What number did we put in F7?
  - Show me what the March tab says.
  - I can't open Excel here, what's on row 14?
  - Pull up the headers of the inventory sheet.
  - Let me see the figures in that workbook.
  - Is there anything in C3?
  - Tell me the names down the first column.
  - What does the bottom line of the expenses sheet show?
  - Give me a peek at the next fifty rows.
  - I'm on the train without my laptop. Read me the totals row of the budget.
  - Show B2 to B30, and don't change anything.
  - And the cell beside it?
  - What figure is under June in the forecast sheet?
'update cells: Write values to existing cells in a spreadsheet.':
  words: set, write, edit, change, overwrite, replace, correct, fix, fill in, enter, type, key in, amend, tweak, cell, value, range, column, sheet, Excel, Google Sheets, xlsx, typo, wrong number, should be
  requests:
  - Set B4 to 250.
  - Update the values in C2:C9.
  - The rent in the budget sheet should be 1400.
  - Put paid next to Omar in column E.
  - There's a typo in A12, it's Denver.
  - Fill D2 through D10 with zeros.
  - Overwrite that cell with today's date.
  - Row 8 has the wrong price, make it 19.99.
  - Can you swap the first header for Customer?
  - Type TBD into G5.
  - We have 40 in stock now, correct inventory.xlsx.
  - Bump the figure in H3 up to 75.
  - The supplier raised prices. Put 8.50 in C14.
  - Fix the date in A3 but leave the formulas alone.
  - Make that cell 90 instead.
  - Could you enter absent beside Leo in the sheet?
'append row: Add a new row of data to the end of a sheet.':
  words: append, add, log, record, jot, tack on, stick, pop in, bung in, new row, line, entry, bottom, end, next empty, underneath, one more, sheet, tracker, ledger, Excel, Google Sheets, csv, expense, reading
  requests:
  - Append a row to Expenses.
  - Add a row with Dana, 42, Boston.
  - Stick today's 18 dollar lunch at the bottom of the sheet.
  - Another lead came in, put Acme on the spreadsheet.
  - Tack this order onto sales.xlsx.
  - One more line for the mileage sheet, 32 miles Tuesday.
  - Priya signed up too, so she goes under the others in the sheet.
  - Can you jot these readings on the next empty line?
  - The workbook is missing an entry for yesterday's delivery.
  - Pop that in below the last one.
  - Extend the guest sheet with the Nguyens.
  - Keep the existing lines and put October's totals after them.
  - Just paid 40 for petrol. Log it in my expenses sheet.
  - Add a line for Kim at the end without overwriting anyone.
  - Another row, taxi, 22.
  - Can this sale go at the bottom of the tracker?
'delete rows: Remove rows or columns from a spreadsheet.':
  words: delete, remove, drop, cut, scrap, bin, chuck, ditch, trim, chop, take out, get rid of, lose, row, column, line, blank rows, empty, junk, unwanted, shift up, sheet, tab, Excel, Google Sheets
  requests:
  - Delete row 7.
  - Remove columns D and E.
  - We don't need the notes column anymore.
  - Get rid of the blank lines in contacts.xlsx.
  - Take Tom's line out of the sheet.
  - Chop off everything below row 200.
  - Those top three rows are junk.
  - Can you lose the last column?
  - I entered line 15 by mistake, scrap it.
  - Cut the cancelled orders from this tab.
  - The workbook shouldn't have a fax column at all.
  - Drop that row and shift the rest up.
  - The export came with clutter. Chop the first four rows.
  - Ditch column F, don't just hide it.
  - Row 22 as well.
  - Could the empty lines come out of this sheet?
'sort range: Sort spreadsheet rows by one or more columns.':
  words: sort, order, arrange, rank, reorder, alphabetize, alphabetise, ascending, descending, A to Z, highest first, lowest first, newest, oldest, chronological, reverse, largest, smallest, jumbled, out of order, rows, column, sheet, Excel, by date
  requests:
  - Sort the sheet by date.
  - Sort column C descending.
  - Put the biggest spenders at the top.
  - Can the names go A to Z?
  - These rows are all jumbled, I want oldest first.
  - Alphabetize guests.xlsx by surname.
  - Arrange the products from cheapest to priciest.
  - Flip it so the newest rows come first.
  - Rank the lines by score.
  - Order the tab by region and then revenue.
  - I'd like the deadlines column running chronologically.
  - Reshuffle that with low stock leading.
  - I'm printing the register soon. Put the rows in surname order.
  - Rank the sheet by amount, but don't move the header.
  - Now lowest first.
  - Can the latest orders sit at the top?
'filter rows: Show only the rows of a dataset that match a condition.':
  words: filter, only, just, narrow down, limit to, hide, exclude, leave out, subset, matching, where, condition, criteria, greater than, less than, between, contains, pick out, isolate, autofilter, rows, sheet, csv, Excel, which rows
  requests:
  - Filter rows where status is open.
  - Apply a filter for Canada.
  - I only want to see the unpaid lines.
  - Hide everything under 500 in the sheet.
  - Narrow sales.csv down to March.
  - Which rows have no phone number?
  - Just the ones where Maria is the rep.
  - Can you leave the refunds out of this view?
  - Too much noise in this tab, show overdue items alone.
  - Limit it to people over 65.
  - Pick out the lines with negative balances.
  - Keep only the West region visible.
  - I'm chasing payments today. Show only the overdue rows.
  - Narrow the sheet to Texas without deleting anything.
  - Just those above 100.
  - Which lines in this csv have a blank email?
'insert formula: Put a calculation formula into a spreadsheet cell.':
  words: formula, function, SUM, AVERAGE, VLOOKUP, XLOOKUP, COUNTIF, SUMIF, IF, INDEX MATCH, autosum, calculate, recalculate, total, add up, multiply, subtract, percentage, running balance, automatically, reference, cell, column, Excel, equals
  requests:
  - Insert a SUM formula in B20.
  - Add a VLOOKUP to column F.
  - Have the bottom cell total everything above it.
  - Column D should be price times quantity.
  - I want the average to recalculate itself in E1.
  - Make G2 say late whenever the date has passed.
  - Can the sheet work out the margin automatically?
  - Get H1 counting the yes answers.
  - I'm tired of adding up this column by hand.
  - Wire that cell to pull prices from the other tab.
  - Give me a running balance down column J.
  - Let C5 be the difference between A5 and B5.
  - The numbers change weekly. Have D30 add them up by itself.
  - Calculate tax in column E, and don't hardcode the results.
  - Same formula down column F.
  - Can a cell count the blanks automatically?
'format cells: Change the font, color, borders or number format of cells.':
  words: format, style, bold, italic, underline, font, colour, color, highlight, shade, fill, border, align, center, wrap text, currency, percent, decimals, date format, conditional formatting, width, header, cells, Excel, hard to read
  requests:
  - Format column B as currency.
  - Bold the header row.
  - Make the negative numbers red.
  - Those decimals should appear as percentages.
  - The sheet's hard to read, shade alternate lines.
  - Can you highlight row 9 in yellow?
  - Put a box around the totals.
  - I'd like the dates displayed day first.
  - Center everything in column A.
  - The text in these cells is tiny.
  - Have it show two decimal places.
  - Pretty up the headings in budget.xlsx.
  - This sheet goes to the board. Make the headers bold and blue.
  - Show column C in pounds without changing the values.
  - Green instead of yellow.
  - Could overdue cells be shaded red?
'add worksheet: Add a new tab to an existing spreadsheet.':
  words: add, new, insert, extra, another, separate, second, blank, tab, worksheet, sheet, page, same file, same workbook, inside, alongside, next to, own tab, scratch, summary tab, monthly tab, Excel, Google Sheets, xlsx, named
  requests:
  - Add a worksheet named Q3.
  - New tab in this workbook.
  - April needs its own page in budget.xlsx.
  - Give me another sheet inside the same file.
  - Can we have a Summary tab next to Data?
  - I want a scratch area on a separate tab.
  - Stick a blank sheet after the last one.
  - The workbook has nowhere for vendors, give them a tab.
  - One more of those for December.
  - Start a second page in the Excel file.
  - There should be an Assumptions sheet in this model.
  - Open up an extra tab for next year.
  - A new month starts tomorrow. Give the budget a May tab.
  - Add a Notes sheet in here, not a separate file.
  - Another tab for June.
  - Can this workbook get an extra page for suppliers?
'create pivot table: Summarize data by grouping and aggregating columns.':
  words: pivot, group by, aggregate, summarize, summarise, roll up, break down, breakdown, cross-tab, subtotal, tally, bucket, per category, by region, by month, totals, count per, sum per, average per, slice, boil down, matrix, Excel, csv, each
  requests:
  - Create a pivot table.
  - Pivot sales by region.
  - Break down spending per category per month.
  - How much did each rep sell in orders.csv altogether?
  - Roll these lines up by department.
  - I want products down the side and quarters across the top.
  - Cross-tab the answers against age group.
  - Can I get subtotals for every store?
  - Boil these 9000 rows down to totals per customer.
  - Now bucket it by week.
  - Tally the sheet's tickets by team and priority.
  - Give me average salary for each office.
  - My boss won't read raw rows. Roll sales up by store.
  - Total the hours per project, but don't touch the source tab.
  - Split that by quarter too.
  - What do the sheet's expenses come to per category?
'create chart: Generate a chart or graph from data.':
  words: chart, graph, plot, visualize, visualise, draw, bar, line, pie, donut, scatter, histogram, heatmap, box plot, area, trend, axis, legend, series, figure, picture, visual, matplotlib, over time, versus
  requests:
  - Create a bar chart.
  - Plot revenue by month.
  - Can I see these numbers as a picture?
  - Turn that into a pie.
  - Draw signups over time as a line.
  - The board wants something visual from sales.csv.
  - Put height against weight on a scatter.
  - I'd like a histogram of the ages.
  - Show both years as side by side bars.
  - Nobody will read this table, visualize it.
  - Sketch the trend in column C.
  - Give me a heatmap of those results.
  - I present at three. Graph the quarterly profits.
  - Plot these temperatures, just not as a pie.
  - Stacked bars instead.
  - What would this data look like as a line graph?
'remove duplicates: Find and remove duplicate records in a dataset.':
  words: dedupe, deduplicate, duplicates, dupes, repeats, doubles, twice, doubled up, identical, unique, distinct, redundant, copies, same entry, weed out, collapse, strip, clean up, keep first, only once, rows, records, mailing list, csv, Excel
  requests:
  - Remove duplicate rows.
  - Dedupe contacts.csv.
  - Some people are in this sheet twice.
  - Keep just one line per email address.
  - The import doubled everything, clean that up.
  - Can you weed out the repeats?
  - Each order number should appear only once.
  - Collapse the identical entries.
  - I keep seeing the same customer over and over in here.
  - Leave only unique values in it.
  - Strip the dupes from the mailing sheet.
  - Where records match exactly, toss the extras.
  - We combined two lists and it's a mess. Weed out the doubles.
  - Dedupe by email, but don't lose the newest entry.
  - Same for repeated phone numbers.
  - Can each customer appear just once?
'import data: Load data from a file into a table or spreadsheet.':
  words: import, load, ingest, upload, bring in, pull in, read in, feed, seed, populate, bulk load, copy into, ETL, csv, tsv, json, xlsx, parquet, xml, file, table, warehouse, BigQuery, Snowflake, Postgres
  requests:
  - Import customers.csv.
  - Load this file into the orders table.
  - Get the vendor's price list into Postgres.
  - I've got a JSON dump that belongs in the warehouse.
  - Bring leads.tsv into my sheet.
  - Can you ingest last night's parquet files?
  - Fill the empty table from products.xlsx.
  - These 5000 CSV lines need to end up in the database.
  - Feed that file into BigQuery.
  - Seed the dev database using sample.csv.
  - Pull the bank's CSV into the workbook.
  - Bulk upload it to the staging table.
  - The vendor finally sent stock.csv. Load it into inventory.
  - Ingest this JSON without replacing existing rows.
  - Now load the February file.
  - Can this xlsx go into Snowflake?
'export data: Export a table or query result to CSV, Excel or JSON.':
  words: export, download, dump, extract, save as, write out, spit out, output, unload, convert, csv, tsv, json, xlsx, Excel, parquet, flat file, comma separated, offline, copy, results, table, rows, records, hand over
  requests:
  - Export the table to CSV.
  - Export results as JSON.
  - Finance wants those rows in an Excel file.
  - Can I get that as a download?
  - Dump the orders into orders.csv.
  - I need this data in something I can open offline.
  - Save what the query returned to a file.
  - Spit it out comma separated.
  - Give me a flat file of all subscribers.
  - Write this tab out as TSV.
  - Our partner needs an extract of the product table.
  - Get those records out into an xlsx.
  - The accountant has no database login. Dump invoices to Excel.
  - Save the results as CSV, no header please.
  - As JSON too.
  - Can I download those rows?
'run sql query: Execute a read query against a database and return rows.':
  words: SQL, query, select, where, join, count, group by, fetch, look up, retrieve, database, db, Postgres, MySQL, SQLite, Oracle, SQL Server, BigQuery, Snowflake, Redshift, rows, records, table, how many, which customers
  requests:
  - Run SELECT * FROM users.
  - Query the orders table.
  - How many customers in the database signed up last week?
  - Ask Postgres for our ten largest invoices.
  - Which accounts have never placed an order?
  - Join payments to users and show me the failures.
  - I need every record where country is Peru.
  - Look in the warehouse for yesterday's refunds.
  - Try that statement again with a limit of 50.
  - What does the db have for order 8812?
  - Count the nulls in users.email.
  - Pull whoever bought twice this month from MySQL.
  - Support is asking about refunds. Query the db for this week's.
  - Select the top buyers from Postgres, and don't modify anything.
  - Rerun it for 2023.
  - How many rows in users have no orders?
'insert record: Insert a new record into a database table.':
  words: insert, add, create, store, save, persist, write, register, put in, new record, entry, row, document, item, table, collection, database, db, Postgres, MySQL, MongoDB, DynamoDB, Airtable, Firestore, Supabase
  requests:
  - Insert a record into customers.
  - Create a database entry for Acme.
  - We have a new product that isn't in the db yet.
  - Put Lena Ortiz in the employees table.
  - Store this order in Postgres.
  - Can you write a document to the reviews collection?
  - The countries table is missing Portugal.
  - Save that as a fresh item in DynamoDB.
  - I need a dummy customer in the dev database.
  - Register SKU 4471 in the products table.
  - One more in Airtable, this time for Globex.
  - Persist these details to the suppliers table.
  - We signed a new supplier. Put Initech in the vendors table.
  - Insert this product, but don't set a price yet.
  - One more record for Bo.
  - Could you store this review in Mongo?
'update record: Modify fields of an existing database record.':
  words: update, modify, edit, change, set, patch, correct, fix, amend, flip, upsert, field, value, record, entry, document, id, table, database, Postgres, MySQL, MongoDB, Airtable, outdated, wrong
  requests:
  - Update record 42.
  - Set status to shipped in the orders table.
  - The database still has Ken's old address.
  - Flip is_active to false for id 907.
  - Correct the price on SKU 118 in Postgres.
  - Can you patch that document with the right date?
  - Her surname is misspelled in the customers table.
  - All the pending rows in the db should say expired.
  - Change its quantity field to 3.
  - Mark invoice 551 paid directly in MySQL.
  - That Airtable entry has the wrong owner.
  - Fill in the missing zip code on customer 12.
  - Customer 88 has moved. Change her city in the database.
  - Set record 5 to active and leave the other fields alone.
  - Same change for id 6.
  - Can you correct the email on that db entry?
'delete record: Delete matching records from a database table.':
  words: delete, remove, purge, erase, zap, bin, toss, clear out, prune, take out, get rid of, record, entry, rows, document, id, table, database, Postgres, MySQL, MongoDB, Airtable, stale, orphaned, test data
  requests:
  - Delete record 318.
  - Remove expired rows from the sessions table.
  - That test order shouldn't be in the database.
  - Get the fake signups out of Postgres.
  - Purge anything before 2019 from the events table.
  - Can you zap the document with id 77?
  - I inserted that by accident, take it out.
  - We no longer want discontinued items in the db.
  - Clear out the orphaned cart entries.
  - Erase Acme's entry but keep the table.
  - Toss the spam comments from MySQL.
  - Those three Airtable entries can go.
  - QA left dummy orders behind. Purge them from the db.
  - Delete customer 41, but don't drop the table.
  - Record 42 too.
  - Can the expired coupons come out of Postgres?
'list tables: List the tables or collections in a database.':
  words: list, show, enumerate, browse, tables, collections, datasets, views, relations, names, catalog, inventory, overview, available, exist, database, db, schema, warehouse, Postgres, MySQL, MongoDB, SQLite, which tables, what's in
  requests:
  - List all tables.
  - Show the collections.
  - What's in this database anyway?
  - I'm new here, what datasets does the warehouse hold?
  - Do we have a table for refunds?
  - I forget what the billing table is called.
  - Give me an inventory of the analytics db.
  - Which tables can I query?
  - How many tables does staging have?
  - What lives under the public schema?
  - Name everything Mongo is storing, collection by collection.
  - And which ones exist in the reporting database?
  - I just inherited this database. Show me what tables it has.
  - List the collections, I don't need their columns.
  - And the tables in staging?
  - Is there a table for shipments anywhere?
'describe table: Get the columns, types and keys of a database table.':
  words: describe, schema, structure, columns, fields, data types, primary key, foreign key, constraints, indexes, nullable, defaults, DDL, definition, layout, shape, metadata, inspect, varchar, table, database, Postgres, MySQL, what fields, what type
  requests:
  - Describe the users table.
  - Get the schema for orders.
  - What fields does an invoice have in the db?
  - Is created_at a date or a string?
  - I need the column names before writing this query.
  - How is the payments table laid out?
  - What's its primary key?
  - Can the email column be null?
  - Show me the structure of events.
  - Which foreign keys hang off shipments?
  - Remind me what shape that table has.
  - Let me see the DDL behind products.
  - My insert keeps failing. Show the column types of orders.
  - Give me the layout of users, not the data.
  - And the payments schema?
  - Which fields are required in that table?
'create table: Create a new database table with specified columns.':
  words: create, new, define, make, set up, build, model, table, collection, columns, fields, primary key, schema, DDL, empty, join table, lookup table, entity, database, Postgres, MySQL, SQLite, DynamoDB, Supabase, somewhere to store
  requests:
  - Create a table called invoices.
  - New table with id, name and email.
  - The database has nowhere to keep reviews.
  - Set up a place in Postgres for coupons and expiry dates.
  - We need a join table between students and courses.
  - Can you define a collection for feedback?
  - Make an empty one with the same columns as orders.
  - Subscriptions should get their own table.
  - Model shipments in the db with carrier and tracking fields.
  - Start a lookup table for currencies.
  - Give the warehouse a home for click events.
  - Build that table as we designed it.
  - We're adding wishlists. Define a table with user and product ids.
  - Make a bookings table but don't populate it.
  - Another table for tags.
  - Could Postgres get a new table for receipts?
'drop table: Permanently delete a database table and its data.':
  words: drop, delete, destroy, nuke, bin, scrap, remove, blow away, get rid of, retire, whole table, entire, collection, permanently, for good, cascade, unused, legacy, obsolete, temp table, leftover, database, Postgres, MySQL, MongoDB
  requests:
  - Drop the temp_users table.
  - Delete the whole table.
  - Nobody uses legacy_orders anymore, get rid of it.
  - Blow away that collection, structure and all.
  - The scratch table can go now.
  - I don't want old_events existing in the database.
  - Can you nuke tmp_import from Postgres?
  - We've finished with that staging table, destroy it.
  - Take customers_bak out of the schema entirely.
  - I made that table by mistake.
  - Retire the v1 sessions table for good.
  - Bin the leftover test tables.
  - The experiment is over. Drop ab_results for good.
  - Get rid of the tmp table itself, don't just empty it.
  - Drop the other one too.
  - Can we lose the legacy_users table entirely?
'run migration: Apply schema changes to a database.':
  words: migrate, migration, apply, upgrade, alter table, add column, rename column, schema change, pending, revision, out of date, behind, sync, Alembic, Flyway, Liquibase, Prisma, Django, Rails, Knex, DDL, database, head, missing column, models
  requests:
  - Run the pending migrations.
  - Migrate the staging database.
  - The db schema is behind the code.
  - Bring Postgres up to the latest Alembic revision.
  - The users table needs a phone column.
  - Can you apply 0042_add_status.sql?
  - Get production's tables matching the new models.
  - Widen the title column to 500 characters in MySQL.
  - Prisma says three changes haven't been applied.
  - Now do the same schema upgrade on prod.
  - Alter orders so total is a decimal.
  - Catch my local database structure up with main.
  - The app complains about a missing column. Apply the migrations.
  - Upgrade the staging schema, but not production.
  - Now migrate dev.
  - Can you get the db up to the newest revision?
'explain query: Analyze a query''s execution plan and performance.':
  words: explain, analyze, analyse, execution plan, query plan, planner, profile, optimize, tune, slow query, sluggish, crawling, bottleneck, index, full scan, seq scan, cost, join, timeout, performance, SQL, Postgres, MySQL, why so slow, takes forever
  requests:
  - Explain this query plan.
  - Run EXPLAIN ANALYZE on it.
  - Why does this SELECT take forty seconds?
  - Is it using the index?
  - Find the bottleneck in my SQL.
  - That join is crawling, what's going on?
  - How will Postgres go about executing this?
  - Are we doing a full scan on orders here?
  - I want to know how costly this statement would be.
  - Profile the SQL behind the sales report.
  - Which step of that lookup eats the time?
  - This query was quick last week and now it drags.
  - The report keeps timing out. See where its SQL spends the time.
  - Show the plan without actually running the statement.
  - And the plan with the index?
  - Why is this join so sluggish?
'create backup: Take a backup or snapshot of a database or server.':
  words: back up, backup, snapshot, dump, image, safe copy, restore point, checkpoint, preserve, archive, capture, offsite, pg_dump, mysqldump, RDS, EBS, volume, disk, server, database, full, incremental, just in case, before upgrade, safety net
  requests:
  - Back up the database.
  - Snapshot the volume.
  - I want a safe copy before we touch prod.
  - Take a pg_dump of billing.
  - Make sure we can get today's data back if this fails.
  - Can you capture the server's disk as it stands?
  - Give me a restore point first.
  - We'd lose everything if that box died, save a copy.
  - Image the VM ahead of the upgrade.
  - Preserve the current state of MySQL somewhere.
  - Take another one just in case.
  - Stash a full copy of the db offsite.
  - We upgrade tonight. Snapshot the database first.
  - Back up the server without taking it offline.
  - One for staging too.
  - Can we get a safety copy of prod?
'restore backup: Restore a database or server from a backup.':
  words: restore, recover, bring back, get back, roll back, rewind, reload, revive, point in time, backup, snapshot, dump, pg_restore, last night's, lost data, corrupted, wiped, deleted by accident, disaster recovery, earlier state, database, server, volume, RDS, known good
  requests:
  - Restore last night's backup.
  - Restore from snapshot snap-12.
  - Someone wiped the orders table and we need it back.
  - Put the database back how it was on Monday.
  - The data's corrupted, use the last good copy.
  - Can we rewind Postgres to 9am?
  - Recover the disk from Friday's image.
  - Bring back everything we lost in the crash.
  - Use that dump to rebuild the db.
  - Go back to the copy we took before migrating.
  - I need yesterday's data resurrected on staging.
  - Return the VM to its saved state.
  - Someone wiped the orders. Recover from last night's snapshot.
  - Restore Monday's dump to staging, don't touch prod.
  - Use the older backup.
  - Can we get the database back as it was at noon?
'get analytics report: Retrieve traffic, usage and conversion metrics for a period.':
  words: analytics, traffic, visitors, page views, sessions, bounce rate, conversions, funnel, signups, active users, DAU, retention, engagement, clicks, referrals, sources, top pages, hits, Google Analytics, GA4, Mixpanel, Amplitude, website, report, how many visited
  requests:
  - Get last week's analytics.
  - Show the traffic report.
  - How many people visited the site yesterday?
  - Where are our visitors coming from?
  - Is anyone using the new feature?
  - Which pages were most popular in May?
  - I want to know where shoppers abandon checkout.
  - Did the launch move our daily actives?
  - What's the bounce rate on pricing?
  - How does that look for mobile users?
  - Are new signups sticking around after a month?
  - Give me the conversion numbers for this quarter.
  - The campaign ended Sunday. Pull last week's site traffic.
  - Get conversions for May, not counting staff visits.
  - And the month before?
  - Where are our visitors coming from?
'compute statistics: Calculate descriptive statistics and correlations for a dataset.':
  words: statistics, stats, mean, average, median, mode, standard deviation, variance, percentile, quartile, min, max, range, correlation, distribution, spread, skew, outliers, descriptive, crunch, dataset, sample, numbers, related, typical
  requests:
  - Compute summary statistics.
  - Get the mean and standard deviation.
  - What's a typical value in salaries.csv?
  - How spread out are these scores?
  - Does ad spend move together with sales?
  - Give me a numerical feel for this dataset.
  - What are the quartiles on delivery time?
  - Is that column skewed?
  - I need the min, max and middle of these readings.
  - Crunch the basic numbers on survey.xlsx.
  - Where does the 95th percentile fall?
  - How strongly are age and income related here?
  - The exam scores are in. Work out the mean and spread.
  - Give me summary stats, no charts needed.
  - And the median?
  - Does price correlate with rating in this data?
'create dashboard: Build a dashboard of charts and metrics.':
  words: dashboard, board, panels, widgets, tiles, KPIs, scorecard, overview, at a glance, one screen, live view, wallboard, build, set up, put together, assemble, Grafana, Tableau, Power BI, Looker, Metabase, Datadog, Kibana, charts, metrics
  requests:
  - Create a sales dashboard.
  - New Grafana dashboard for the API.
  - I want all our KPIs on one screen.
  - Put together a live overview for the execs.
  - We need something for the office TV showing signups and revenue.
  - Can you gather those graphs onto a single board?
  - Set up panels for latency, errors and traffic.
  - I'm tired of checking five reports, give me one view.
  - Build support an at-a-glance page in Looker.
  - Make another board like it for Europe.
  - Marketing wants a self-refreshing scorecard.
  - Assemble a Tableau view tracking churn and growth.
  - Leadership keeps asking for numbers. Put the KPIs on one screen.
  - Build a Grafana board, but don't make it public.
  - Another dashboard for support.
  - Could we have a live overview of sales and churn?
'create repository: Create a new code repository.':
  words: create, new, init, initialize, start, set up, spin up, make, repo, repository, project, git, GitHub, GitLab, Bitbucket, private, public, empty, README, license, gitignore, organization, version control, host code, codebase
  requests:
  - Create a repo named billing.
  - New private repository.
  - This project needs a home on GitHub.
  - Start version control for my scripts.
  - Set up an empty GitLab project for the mobile app.
  - Can you git init this folder?
  - I'm beginning a library and need somewhere to host the code.
  - Make a public one with a README.
  - Give the docs site its own repo.
  - We have nowhere to push this yet.
  - Spin up a blank codebase under our org.
  - Open a Bitbucket project for the prototype.
  - I'm starting a side project. Set up a GitHub repo named finch.
  - Make a new repository, and don't make it public.
  - Another repo for the docs.
  - Can this code get its own home on GitLab?
'clone repository: Copy a remote repository to the local machine.':
  words: clone, download, grab, copy down, pull down, get, local copy, working copy, locally, my machine, laptop, repo, repository, source, codebase, git, GitHub, GitLab, Bitbucket, URL, ssh, shallow, submodules, folder, offline
  requests:
  - Clone the repo.
  - Git clone acme/website.
  - Get that project onto my laptop.
  - I need a local copy of the backend code.
  - Download the source with its history.
  - Can you grab this GitHub project so I can build it?
  - New machine, and I don't have the monorepo yet.
  - Bring it down into my projects folder.
  - I'd like to work on their code offline.
  - Set me up with a fresh checkout of payments.
  - Put the SDK's repo in my workspace.
  - A shallow copy of that codebase here will do.
  - I got a new laptop. Pull down the backend repo.
  - Clone it into src, I don't need the full history.
  - Clone the frontend too.
  - Can I get that GitHub project on my machine?
'fork repository: Fork a repository into your own account.':
  words: fork, own copy, my account, my namespace, personal copy, duplicate, spin off, upstream, contribute, open source, no write access, my version, under my name, our org, repo, repository, project, library, GitHub, GitLab, Bitbucket, tinker, customize, derive, copy over
  requests:
  - Fork this repo.
  - Create a fork of acme/sdk.
  - I want my own GitHub copy of that project.
  - I can't push there, so duplicate it under my name.
  - Put a copy of their library in our org.
  - Can we maintain our own offshoot on GitLab?
  - To contribute I need it on my profile first.
  - Spin off a personal version of the upstream repo.
  - The project's abandoned, let's carry it on under our account.
  - Give me a hosted copy I can hack on.
  - Copy that starter repo over to my GitHub.
  - Make a linked copy of it in my namespace.
  - I want to contribute but can't push there. Fork it for me.
  - Copy that repo to my GitHub account, no need to clone.
  - Fork the plugin too.
  - Could our org have its own copy of that library?
'git status: Show modified, staged and untracked files in the working tree.':
  words: status, git, modified, staged, unstaged, untracked, uncommitted, dirty, clean, working tree, working directory, index, pending changes, touched, edited files, conflicts, ahead, behind, current branch, repo, local, outstanding, which files, anything left, where am I
  requests:
  - Git status.
  - Show the working tree state.
  - Do I have anything uncommitted?
  - Which files have I touched?
  - Is my checkout clean?
  - What's staged right now?
  - I lost track of which files I edited this morning.
  - Any stray files git doesn't know about?
  - Am I ahead of origin?
  - Where do things stand in my local repo?
  - Did config.py make it into the index?
  - Which files are still conflicted?
  - I'm back from lunch and lost track. See which files are uncommitted.
  - Check the working tree, but don't stage anything.
  - Is it clean now?
  - Have I got any untracked files?
'show diff: Show line changes between commits, branches or files.':
  words: diff, compare, difference, changes, delta, patch, hunks, line by line, side by side, added lines, removed lines, before and after, versus, between, against main, staged, edits, commit, branch, file, version, git, HEAD, what changed, what's different
  requests:
  - Show the diff.
  - Diff main against develop.
  - What exactly did I change in app.py?
  - How does my branch differ from main?
  - Let me see the lines added and removed.
  - Compare v1.2 with v1.3.
  - I want a before and after of that commit.
  - What code does this PR actually alter?
  - Are these two versions of config.yaml the same?
  - Put my edits side by side with the original.
  - Can I look over the patch first?
  - Which lines moved between those revisions?
  - It worked yesterday. Show the lines changed since then.
  - Compare my branch with main, ignoring whitespace.
  - Just the diff for app.py.
  - What exactly did I edit in this file?
'commit changes: Record staged changes in the repository with a message.':
  words: commit, check in, record, save work, checkpoint, stage, staged, message, amend, sign off, WIP, git, repo, locally, changes, edits, fix, changeset, lock in, wrap up, snapshot, history, conventional commit, svn, everything
  requests:
  - Commit my changes.
  - Git commit with message fix typo.
  - Check this work in.
  - Save these edits to git as login cleanup.
  - I'm happy with it, record it in the repo.
  - Can you checkpoint what I've done locally?
  - Wrap up the staged files with a sensible message.
  - Get utils.py into version history.
  - Lock in that fix, but don't push.
  - Make a WIP save on this branch.
  - Those edits should go in as one changeset.
  - Put the README tweak under version control.
  - The tests finally pass. Commit this as fix login.
  - Check in my edits but don't push.
  - Commit the README too.
  - Can you record what's staged with a short message?
'push commits: Upload local commits to a remote repository.':
  words: push, upload, send up, publish branch, sync up, force push, origin, remote, upstream, GitHub, GitLab, Bitbucket, git, commits, local, unpushed, ahead, branch, tags, share work, get it up, only on my laptop, tracking, teammates, repo
  requests:
  - Push to origin.
  - Git push.
  - Send my commits up to GitHub.
  - My teammates can't see my work yet.
  - Publish this branch.
  - Get it onto the remote.
  - Those commits only exist on my laptop, fix that.
  - Can you ship my local history to GitLab?
  - Origin is three commits behind me.
  - Upload what I just committed.
  - Put my branch up so Sam can try it.
  - Make the remote match what I have here.
  - I'm leaving for the day. Send my commits up to origin.
  - Push this branch, and don't force it.
  - Now push it.
  - Can you get my local work onto GitHub?
'pull changes: Fetch and integrate the latest commits from a remote.':
  words: pull, fetch, sync, update, refresh, catch up, get latest, bring down, rebase, fast-forward, origin, remote, upstream, main, behind, stale, out of date, incoming, newest commits, teammate's changes, local copy, checkout, git, GitHub, repo
  requests:
  - Pull the latest.
  - Git pull origin main.
  - My checkout is out of date.
  - Grab whatever the team pushed overnight.
  - Catch me up with upstream.
  - Ana says she fixed it, get her commits.
  - Can you refresh my local repo?
  - Git says I'm twelve behind.
  - Bring down the newest code.
  - I've been away a week, sync my copy from GitHub.
  - Make sure I'm working on current main.
  - Fetch what's new from the remote.
  - I've been away a week. Catch my checkout up with origin.
  - Pull the latest without losing my edits.
  - Pull again.
  - Can you bring down what Sam just pushed?
'create branch: Create a new branch in a repository.':
  words: branch, new branch, create, make, start, cut, branch off, spin off, feature branch, hotfix, bugfix, topic, release branch, from main, off develop, based on, named, separate, isolate, experiment, checkout -b, git, GitHub, GitLab, repo
  requests:
  - Create branch feature/login.
  - New branch off main.
  - I want to experiment without touching main.
  - Cut a hotfix line from v2.1.
  - Give this ticket its own branch.
  - Can you start somewhere separate in git for the redesign?
  - Branch off here and call it spike.
  - I need an isolated line of work for the refactor.
  - Set up release-3 based on develop.
  - Let's do that on a fresh one instead of master.
  - Split off from this commit as try-redis.
  - Start fix/header for me.
  - I want to try something risky. Branch off main as spike.
  - Cut a hotfix branch, but not from develop.
  - Another branch for the docs.
  - Could this feature have its own branch?
'switch branch: Check out an existing branch.':
  words: switch, checkout, check out, change branch, go to, go back, hop, jump, move over, flip, swap, return to, get on, put me on, main, master, develop, feature, existing, previous branch, wrong branch, work on, git, repo, HEAD
  requests:
  - Switch to main.
  - Checkout develop.
  - I'm on the wrong branch, I want staging.
  - Hop over to feature/cart.
  - Take me back to the branch I was on.
  - Can you put my working copy on release-2?
  - Let me work on Ravi's branch for a bit.
  - Go to master.
  - I need to be on hotfix/tax now.
  - Flip the repo over to the redesign work.
  - Move me onto that one.
  - Get me off this detached HEAD and onto main.
  - I need to look at Jo's work. Hop over to her branch.
  - Check out develop, don't create anything new.
  - Back to main.
  - Can you put me on the release branch?
'delete branch: Delete a local or remote branch.':
  words: delete, remove, prune, bin, drop, kill, scrap, nuke, clean up, tidy, get rid of, branch, branches, stale, merged, old, abandoned, dead, leftover, local, remote, origin, git, GitHub, finished with
  requests:
  - Delete branch old-ui.
  - Remove the remote branch.
  - It's merged, so feature/cart can go.
  - Prune my stale branches.
  - That experiment went nowhere, bin the branch.
  - Can you get rid of origin/tmp?
  - We don't need hotfix/tax hanging around.
  - Tidy away the branch from that PR.
  - I made test-123 in git by accident, kill it.
  - Too many dead branches cluttering the repo.
  - Scrap spike locally and on GitHub.
  - Drop the one we just merged.
  - That feature shipped ages ago. Bin its branch.
  - Delete the local branch but not the remote.
  - The spike branch too.
  - Can we prune the merged branches?
'list commits: Get the commit history of a repository or file.':
  words: log, git log, commits, history, recent, latest, last commit, timeline, author, hash, SHA, messages, revisions, activity, since, landed, went in, blame, file history, branch, repo, GitHub, who changed, who committed, when was
  requests:
  - Show the git log.
  - List recent commits.
  - What landed on main this week?
  - Who last touched auth.py?
  - What has Jorge checked in lately?
  - Walk me through this file's past revisions.
  - When did anyone last work on the repo?
  - I need the hash of yesterday's change.
  - What's gone in since the last tag?
  - Give me the five newest changesets.
  - How did this branch get to where it is?
  - Go further back in its history.
  - I'm writing my weekly update. List my commits since Monday.
  - Show the repo history without merge commits.
  - Ten more before those.
  - Who last committed to this file?
'revert commit: Undo the changes introduced by a commit.':
  words: revert, undo, back out, reverse, roll back, take back, unwind, cancel out, reset, commit, change, SHA, hash, last commit, bad commit, broke, regression, mistake, accidental, oops, put back, git, repo, main, HEAD
  requests:
  - Revert commit a1b2c3.
  - Undo the last commit.
  - That change broke main, back it out.
  - I shouldn't have checked that in.
  - Can you reverse what Leo merged this morning?
  - Take the caching patch out of the codebase again.
  - Put the code back to before my commit.
  - Cancel out 9f3e with an opposite change.
  - We regret that refactor, unwind it in git.
  - Pretend that changeset never happened.
  - The typo fix made things worse, so reverse it.
  - Yank the offending commit from develop.
  - My last change broke login. Back that commit out.
  - Undo a1b2c3 without rewriting history.
  - Revert the one before too.
  - Can we reverse the commit Raj made?
'create pull request: Open a pull request to propose merging a branch.':
  words: pull request, PR, merge request, MR, open, raise, submit, create, file, put up, propose, draft, ready for review, send for review, reviewers, base, target, branch, into main, title, description, GitHub, GitLab, Bitbucket, contribute
  requests:
  - Open a pull request.
  - Create a PR against main.
  - My branch is ready for the team to look at.
  - Put this up for review.
  - Propose these changes upstream.
  - Can you raise an MR for feature/search?
  - Submit my fix to the maintainers.
  - I'd like to ask for this to go into develop.
  - Start a draft so people can comment on my code.
  - It's pushed, now get the review process going.
  - Send the login work off for approval on GitHub.
  - Write up a merge request for it.
  - The feature's done. Raise a PR against main.
  - Open a draft merge request, don't add reviewers yet.
  - Now put up the PR.
  - Could you submit this branch for review?
'list pull requests: List pull requests filtered by state, author or reviewer.':
  words: pull requests, PRs, merge requests, MRs, list, show, open, closed, merged, draft, pending, waiting, awaiting review, review queue, outstanding, stale, mine, author, reviewer, repo, GitHub, GitLab, Bitbucket, which PRs, how many
  requests:
  - List open pull requests.
  - Show my PRs.
  - What code is waiting on my review?
  - Anything still unmerged in the api repo?
  - What does Mei have up for review?
  - How long is the review queue?
  - Which MRs have gone stale?
  - I want to see what contributors have proposed.
  - Are there drafts pending against main?
  - What PRs did we close last week?
  - Is anybody waiting for a code approval?
  - Only the ones from Dependabot, please.
  - I have a free hour. Show the PRs waiting on me.
  - List open merge requests, but no drafts.
  - Only Ana's PRs.
  - Which pull requests are still outstanding?
'review pull request: Approve or request changes on a pull request.':
  words: review, approve, LGTM, sign off, thumbs up, green light, okay, accept, reject, request changes, needs work, send back, block, feedback, verdict, code review, stamp, looks good, PR, pull request, MR, merge request, GitHub, GitLab, reviewer
  requests:
  - Approve PR 88.
  - Request changes on the pull request.
  - Looks good to me, sign off on it.
  - Give Nina's patch a thumbs up.
  - Send that MR back, it needs tests.
  - LGTM on 412.
  - I'm not happy with this PR, block it until it's documented.
  - Can you leave my verdict on the caching change?
  - Tell the author on GitHub it's fine apart from naming.
  - Stamp it so he can merge.
  - Mark 57 as needing more work.
  - Put my okay on the dependency bump.
  - I read it and it's solid. Approve PR 52.
  - Sign off on that MR but don't merge it.
  - Approve the next one too.
  - Can you send PR 9 back as needing tests?
'merge pull request: Merge a pull request or branch into its target.':
  words: merge, squash, rebase and merge, land, ship, fold in, integrate, combine, bring into, get it in, auto-merge, merge queue, fast-forward, approved, checks passed, PR, pull request, MR, merge request, branch, main, master, target, GitHub, GitLab
  requests:
  - Merge PR 214.
  - Squash and merge.
  - It's approved, so land it.
  - Get feature/search into main.
  - Checks are green, go ahead and bring it in.
  - Fold my branch into develop.
  - Can you accept that MR into master?
  - Everyone's signed off, let's get those changes in.
  - Combine the hotfix with the release branch.
  - Time for Ola's patch to join trunk.
  - Hit the green button on 73.
  - Integrate it once CI passes.
  - It has two approvals now. Land PR 77.
  - Squash it into main, but don't delete the branch.
  - Merge 78 as well.
  - Can that approved MR go in now?
'create release: Tag a version and publish a release.':
  words: release, tag, version, cut, publish, ship, bump, semver, major, minor, patch, v1.0, release notes, changelog, prerelease, beta, release candidate, RC, stable, draft, assets, binaries, GitHub, GitLab, new version
  requests:
  - Create release v2.0.
  - Tag this commit 1.4.1.
  - Time to cut a new version.
  - Stamp what's on main as 3.1.
  - Can you put out a beta on GitHub with notes?
  - Users are waiting for an official build number with that fix.
  - Call this one 1.0 and publish it.
  - We need a release candidate for Friday.
  - Mark this point in history as v5.
  - Get 0.9.2 onto the releases page.
  - Issue a patch version with the changelog attached.
  - Let's make 2.3 official.
  - Everything for this milestone is in. Cut v2.3.0.
  - Tag a beta, but don't mark it latest.
  - Now publish 2.3.1.
  - Can we put out a release with notes?
'create issue: File a new issue or bug ticket in a tracker.':
  words: issue, ticket, bug, file, raise, open, log, report, write up, submit, create, new, story, task, epic, defect, feature request, backlog, track, repro steps, Jira, Linear, GitHub, GitLab, YouTrack
  requests:
  - Create an issue.
  - File a bug about the login crash.
  - Checkout breaks on Safari and the devs should know.
  - Put dark mode on the backlog.
  - Can you write this up in Jira?
  - We should track that flaky test somewhere.
  - Raise a ticket for the broken export.
  - Report it to the maintainers.
  - I found a defect, totals round incorrectly.
  - Log a story for password strength hints.
  - Don't let engineering forget about this memory leak.
  - Open a feature request for CSV uploads.
  - Checkout crashes on Safari. Raise a bug for it.
  - File a Jira ticket but don't assign anyone.
  - Another ticket for the typo.
  - Could you log this as a feature request?
'search issues: Find issues by keyword, status, label or assignee.':
  words: search, find, list, look for, filter, issues, tickets, bugs, backlog, sprint, open, unresolved, blockers, labelled, assigned to me, my plate, JQL, keyword, already reported, known bug, Jira, Linear, GitHub, which tickets, are there any
  requests:
  - Search issues for timeout.
  - List open bugs.
  - Has anyone reported this crash already?
  - What's on my plate in Jira?
  - Which blockers are left this sprint?
  - I remember a ticket about slow uploads, dig it up.
  - Anything tagged good first issue?
  - Show me what nobody has picked up from the backlog.
  - Is this a known problem in the tracker?
  - How many P1s are outstanding?
  - What tickets did we finish last week?
  - Are there others like it in Linear?
  - Standup is in five. List my open tickets.
  - Find bugs about login, not the closed ones.
  - Only the critical issues.
  - Has anyone already reported this crash?
'get issue: Retrieve the details of a specific issue.':
  words: get, show, view, read, pull up, look up, details, description, summary, status, comments, reporter, acceptance criteria, issue, ticket, bug, story, number, key, id, Jira, Linear, GitHub, what's it about, where are we on
  requests:
  - Get issue 512.
  - Show ticket PROJ-88.
  - What's ENG-204 about?
  - Where do we stand on bug 77?
  - Who's working on OPS-19?
  - Read me the repro steps in that ticket.
  - Has WEB-31 been fixed yet?
  - I need the full story on number 960 in the tracker.
  - Pull up the second one.
  - What priority did APP-5 get?
  - Remind me what the acceptance criteria for PAY-12 say.
  - Any news on that bug I filed, 343?
  - Someone mentioned ENG-204 in the meeting. Pull it up.
  - Read me ticket 31 without changing it.
  - And issue 32?
  - What is bug 918 about?
'update issue: Edit an issue''s title, priority, labels or status.':
  words: update, edit, change, rename, retitle, relabel, label, tag, priority, severity, bump, escalate, move, transition, in progress, blocked, reopen, story points, due date, milestone, issue, ticket, Jira, Linear, GitHub
  requests:
  - Update issue 45.
  - Label that ticket as a bug.
  - ENG-12 is more urgent than we thought.
  - Move it to in progress.
  - The title on 301 is misleading, reword it.
  - Push PAY-9 to next sprint.
  - Can you bump that bug to P1?
  - This story is really five points.
  - Tag 88 with frontend and regression.
  - Drag my Jira card over to QA.
  - The ticket's description needs the new requirements.
  - Put it under the 2.0 milestone.
  - More customers are hitting it. Bump ENG-12 to urgent.
  - Move the ticket to in progress, don't change the owner.
  - Label it backend too.
  - Can you retitle issue 40?
'assign issue: Assign an issue to a person.':
  words: assign, reassign, unassign, give to, hand over, hand off, pass to, delegate, allocate, route, owner, assignee, take, claim, pick up, put on, responsible, their plate, to me, issue, ticket, bug, Jira, Linear, GitHub
  requests:
  - Assign issue 23 to Kim.
  - Reassign this ticket.
  - I'll take that bug.
  - Give ENG-40 to Mateo.
  - Sara's away, so hand her ticket to Ben.
  - Who owns 118? Make it me.
  - Put Ivy's name on the crash report.
  - Can Raj be responsible for that story?
  - This one belongs on Lu's plate.
  - Pass OPS-7 over to the database lead.
  - Nobody's on the login bug, let Ahmed have it.
  - Take me off it and put Zoe on.
  - Mo is off sick. Hand his ticket to Lucy.
  - Give bug 14 to me but don't change its status.
  - Make Raj the assignee instead.
  - Could Tara take ENG-90?
'comment on issue: Add a comment to an issue or pull request.':
  words: comment, reply, respond, note, post, leave, write, say, mention, ping, chime in, follow up, remark, add context, progress update, thread, discussion, tell the reporter, issue, ticket, PR, bug, Jira, Linear, GitHub
  requests:
  - Comment on issue 67.
  - Add a comment saying fixed in staging.
  - Tell them on the ticket I can reproduce it.
  - Ask the reporter which browser they use.
  - Leave a note on ENG-8 that we're waiting for design.
  - Can you reply in the bug thread with the workaround?
  - Chime in on 450 that we're seeing this too.
  - Post my findings under that Jira card.
  - People watching the ticket should know it'll be Friday.
  - Ping Alex on it for an update.
  - Paste the stack trace into the discussion on 92.
  - Thank the contributor on their PR.
  - I found the cause. Note on ticket 66 that it's the cache.
  - Reply on the issue with thanks, but don't close it.
  - Add that a fix is coming.
  - Can you ask on the PR for screenshots?
'close issue: Close an issue as resolved or not planned.':
  words: close, resolve, mark done, complete, finish, fixed, sorted, solved, won't fix, not planned, duplicate, invalid, cannot reproduce, obsolete, dismiss, wrap up, close out, tick off, shut, issue, ticket, bug, Jira, Linear, GitHub
  requests:
  - Close issue 19.
  - Resolve ticket ENG-3.
  - That bug's fixed now.
  - We're never doing 204, mark it won't fix.
  - It's a duplicate, shut it.
  - Can you wrap up PAY-14 as done?
  - Nobody can reproduce 66, so retire it.
  - Take that ticket off the open list.
  - The fix shipped, no reason to keep 310 around.
  - I finished the login story.
  - Tick off WEB-52 in Jira.
  - The reporter says it works, we're done with that one.
  - The fix went out this morning. Resolve ENG-45.
  - Close it as won't fix, no comment needed.
  - Close 46 too.
  - Can that bug be marked done?
'search code: Search source files for a symbol or text pattern.':
  words: grep, ripgrep, search, find, locate, look for, usages, references, callers, definition, symbol, function, class, variable, string, regex, pattern, TODO, import, codebase, source, repo, Sourcegraph, where is, which file
  requests:
  - Search the code for parseDate.
  - Grep for TODO.
  - Where is the retry logic defined?
  - Who calls send_invoice?
  - Which files still import moment?
  - I can't find where this error message comes from.
  - Do we hardcode that URL anywhere in the repo?
  - Track down the UserSession class.
  - Show me every use of the old client.
  - Is there already a helper for slugs in our codebase?
  - Where else does it appear in src?
  - Point me to the function that handles refunds.
  - I'm renaming parseDate. Find everywhere it's called.
  - Grep for TODO, but skip the vendor folder.
  - Now its definition.
  - Which source file declares the User class?
'execute code: Run a code snippet in a sandbox and return its output.':
  words: run, execute, evaluate, eval, try, snippet, script, code, program, Python, JavaScript, Node, Ruby, R, sandbox, interpreter, REPL, notebook, Jupyter, output, print, stdout, result, compile and run, what does it print
  requests:
  - Run this Python.
  - Execute the snippet.
  - What does this script print?
  - Try it and see if it works.
  - Can you evaluate this JavaScript for me?
  - Give that function a spin with n equal to 20.
  - I don't have an interpreter handy, what comes out?
  - Fire off analysis.py and show the result.
  - Let's see that loop in action.
  - Feed it an empty list and tell me what happens.
  - Don't guess the output, actually try the program.
  - Pop this into a REPL.
  - I wrote this loop from memory. Run it and show the output.
  - Execute this Python, don't rewrite it.
  - Again with n as 10.
  - What does this snippet print when run?
'run shell command: Execute a command in a terminal.':
  words: shell, terminal, bash, zsh, PowerShell, cmd, command line, CLI, console, prompt, run, execute, exec, type, fire off, one-liner, ls, pwd, chmod, df, ps, sudo, ssh, Linux, script
  requests:
  - Run ls -la.
  - Execute this bash command.
  - Type df -h on the box for me.
  - What does uname say?
  - Can you do a chmod on setup.sh?
  - Drop into the terminal and try whoami.
  - Put that one-liner through PowerShell.
  - I need the output of ps aux.
  - Kick off cleanup.sh from the command line.
  - Do it again with the verbose flag.
  - Over SSH, enter uptime on web-1.
  - Paste this at the prompt and tell me what it says.
  - The disk seems full. Run df -h in the terminal.
  - Execute setup.sh, but not with sudo.
  - Now ls -la.
  - What does uname -a give on this box?
'run tests: Run a project''s test suite and report results.':
  words: test, tests, suite, specs, unit, integration, end to end, e2e, smoke, regression, pytest, Jest, Mocha, JUnit, RSpec, Cypress, Playwright, coverage, pass, fail, green, flaky, rerun, verify, did I break
  requests:
  - Run the tests.
  - Run pytest on test_auth.py.
  - Did my change break anything?
  - See if the suite is still green.
  - Make sure the checkout specs pass.
  - Can you retry just the failing cases?
  - I refactored the parser, verify it still behaves.
  - Give Jest a go.
  - Check for regressions before I commit.
  - Put it through the end-to-end checks.
  - How many unit cases fail locally now?
  - Exercise the API suite with coverage on.
  - I just refactored the parser. Run the suite.
  - Run pytest but skip the slow ones.
  - Rerun just the failures.
  - Do the specs still pass?
'lint code: Check source code for style problems and likely errors.':
  words: lint, linter, static analysis, check, style, warnings, violations, code smells, unused imports, unused variables, type errors, conventions, PEP 8, ESLint, Pylint, Ruff, Flake8, RuboCop, Clippy, mypy, ShellCheck, quality, flag, nitpick, source
  requests:
  - Lint this file.
  - Run ESLint.
  - Any unused imports in main.py?
  - Does this follow our style rules?
  - Look for code smells in src.
  - Will flake8 complain about it?
  - Flag anything sloppy before I open the PR.
  - Can you do a static pass over the module?
  - I want to know about type errors without running it.
  - Is utils.py PEP 8 clean?
  - Nitpick my TypeScript.
  - What warnings does that file raise in the checker?
  - I'm about to open a PR. Check it for style violations.
  - Run ESLint, but don't autofix.
  - Lint utils.py too.
  - Are there unused imports in this module?
'format code: Reformat source code to a consistent style.':
  words: format, reformat, prettify, beautify, tidy, neaten, indent, indentation, whitespace, spacing, tabs, line length, wrap, quotes, consistent, messy, ugly, Prettier, Black, gofmt, rustfmt, clang-format, isort, autoformat, source
  requests:
  - Format this code.
  - Run Prettier.
  - The indentation in app.js is a mess.
  - Make this JSON readable.
  - Tidy the whitespace without changing behavior.
  - Can you put models.py through Black?
  - Tabs and spaces are all mixed up here.
  - Beautify that SQL.
  - Wrap the long lines at 100 characters.
  - It's all on one line, lay it out properly.
  - Get the braces and spacing consistent.
  - Neaten up my Go files.
  - I pasted this and the indents went wild. Tidy it.
  - Run Black on src without changing the logic.
  - Prettify the CSS too.
  - Can you make the spacing in this code consistent?
'install package: Install or upgrade a software dependency.':
  words: install, add, upgrade, update, bump, pin, reinstall, package, dependency, library, module, requirements, pip, npm, yarn, pnpm, brew, apt, conda, cargo, gem, version, module not found, import error, missing
  requests:
  - Install pandas.
  - Upgrade the lodash package.
  - It says no module named requests.
  - Add axios to the project.
  - We need the newest React in here.
  - Can you get everything in requirements.txt?
  - This machine doesn't have ffmpeg.
  - Pull in a YAML library with pip.
  - My node_modules folder is empty.
  - Bump Django to 5.
  - Grab that from npm as a dev dependency.
  - Set me up with jq through Homebrew.
  - It says no module named pandas. Get it installed.
  - Add lodash, but not globally.
  - Install numpy too.
  - Can you bump React to the latest version?
'trigger build: Start a CI pipeline or build job.':
  words: build, trigger, kick off, start, run, rerun, retry, rebuild, queue, launch, fire off, dispatch, pipeline, workflow, job, CI, Jenkins, GitHub Actions, CircleCI, GitLab CI, Buildkite, Travis, nightly, compile, artifact
  requests:
  - Trigger a build.
  - Run the CI pipeline.
  - Kick Jenkins for my branch.
  - That failure was a fluke, try the job again.
  - Can you compile a fresh artifact from main?
  - Get the nightly workflow going now.
  - QA needs a new APK.
  - CI never started on my commit, give it a nudge.
  - Bake a new Docker image.
  - Set off GitHub Actions for develop.
  - Have another go at it with a clean cache.
  - Queue up the packaging job.
  - That failure looked like a fluke. Kick off CI again.
  - Start the Jenkins job but don't deploy.
  - Build develop too.
  - Can you fire off the nightly pipeline?
'get build status: Check the state and result of a CI build.':
  words: status, result, build, pipeline, workflow, job, checks, CI, green, red, passing, failing, broken, finished, still running, queued, progress, outcome, Jenkins, GitHub Actions, CircleCI, GitLab CI, latest run, did it pass, is it done
  requests:
  - Get the build status.
  - Check pipeline 482.
  - Is main green?
  - Did CI pass on my branch?
  - Has Jenkins finished yet?
  - Which stage went red?
  - I pushed ten minutes ago, how are the checks doing?
  - How did the nightly go?
  - Is that job still queued?
  - Tell me whether the workflow succeeded.
  - Are we still waiting on the compile?
  - What's holding up the checks on my PR?
  - I pushed ten minutes ago. See whether CI passed.
  - Check the pipeline, don't rerun it.
  - Is it green yet?
  - How did last night's build go?
'cancel build: Stop a running or queued pipeline job.':
  words: cancel, abort, stop, kill, halt, call off, interrupt, dequeue, scrap, pull the plug, build, pipeline, workflow, job, run, CI, stuck, hung, queued, wrong branch, hogging, runner, Jenkins, GitHub Actions, CircleCI
  requests:
  - Cancel the build.
  - Abort pipeline 77.
  - That CI job's been hanging for an hour, kill it.
  - I pushed the wrong thing, don't let it finish.
  - Call off the nightly run.
  - Can you halt Jenkins on my branch?
  - Pull my job out of the queue.
  - No point letting that workflow continue.
  - It's hogging the runners, shut it down.
  - Never mind the compile I just started.
  - Two identical runs are going, end the older one.
  - Pull the plug on that Actions run.
  - I pushed the wrong thing. Abort that pipeline.
  - Kill build 310 but leave the others going.
  - Cancel the queued one too.
  - Can you stop that hung CI job?
'deploy application: Deploy a version of an application to an environment.':
  words: deploy, ship, roll out, push live, go live, promote, launch, publish, redeploy, canary, blue green, production, prod, staging, environment, app, service, version, image, Vercel, Netlify, Heroku, Kubernetes, Helm, Argo
  requests:
  - Deploy to production.
  - Deploy v2.4 to staging.
  - Ship it.
  - Let's get this in front of customers.
  - Put the new site live.
  - QA wants my branch on the test environment.
  - Can you roll out the latest API image?
  - Promote what's on staging to prod.
  - The fix is merged but users don't have it yet.
  - Send it to ten percent as a canary.
  - Get the app running on Heroku.
  - We're cleared for go-live with 3.0.
  - QA has signed off. Ship 4.2 to production.
  - Roll it out to staging, not prod.
  - Now promote it.
  - Can the new version go live today?
'rollback deployment: Return a service to a previously deployed version.':
  words: rollback, roll back, revert, undo deploy, back out, downgrade, go back, previous version, last good, stable, prior release, bad deploy, broken release, errors spiked, pull the release, rollout undo, production, prod, service, app, revision, Helm, Kubernetes, Heroku, Vercel
  requests:
  - Roll back the deployment.
  - Rollback prod to v1.8.
  - The new release is breaking checkout, go back.
  - Put yesterday's version live again.
  - Errors spiked after we shipped, undo that.
  - Can we return to the last stable rollout?
  - Get that bad release off production.
  - Customers were better off on the old build.
  - Back out this afternoon's launch.
  - Staging worked before, so swap the previous image in.
  - Unship it.
  - Retreat to the prior Helm revision.
  - Errors shot up after the deploy. Go back to the previous version.
  - Roll back the API but leave the database alone.
  - One more version back.
  - Can prod return to yesterday's release?
'set environment variable: Set a configuration value for an application environment.':
  words: env var, environment variable, env, dotenv, config, config var, setting, secret, parameter, key, value, set, export, define, override, change, DATABASE_URL, NODE_ENV, PORT, LOG_LEVEL, connection string, staging, Heroku, Vercel, ConfigMap
  requests:
  - Set LOG_LEVEL to debug.
  - Add an environment variable.
  - The app complains DATABASE_URL is missing.
  - Point API_HOST at the new address on staging.
  - Can you make PORT 8080 for the web service?
  - Production should have NODE_ENV as production.
  - Put the region in the app's config vars.
  - Raise the worker's TIMEOUT value to 60.
  - Stick that in the env for preview builds.
  - MAX_RETRIES is too low, make it five.
  - The container needs TZ defined as UTC.
  - Use the same value in dev's env too.
  - We need more detail in staging. Set LOG_LEVEL to debug.
  - Change API_URL in the env, but don't restart.
  - Same variable on prod.
  - Can you define PORT as 8080 for the app?
'toggle feature flag: Enable or disable a feature flag for users.':
  words: flag, feature flag, toggle, switch, flip, enable, disable, turn on, turn off, kill switch, gate, rollout, percentage, ramp up, dark launch, beta users, cohort, segment, experiment, variant, expose, hide feature, LaunchDarkly, Unleash, Statsig
  requests:
  - Enable the new-checkout flag.
  - Toggle feature flag beta_search off.
  - Let beta testers see the redesign.
  - Hit the kill switch on recommendations.
  - Open the new editor to a quarter of users.
  - Can we hide that feature without redeploying?
  - Acme wants early access to reports, flip it for them.
  - Light up the experiment for staff only.
  - Ramp it to everyone.
  - Go dark on the chat widget in LaunchDarkly.
  - Customers shouldn't be seeing the unfinished wizard.
  - Ungate one-click ordering in Canada.
  - The new checkout is ready. Flip it on for beta users.
  - Enable the flag for staff, not customers.
  - Ramp it to 50 percent.
  - Can we switch off the new search feature?
'create instance: Provision a new virtual machine or cloud server.':
  words: provision, launch, spin up, stand up, create, new, fire up, rent, instance, VM, virtual machine, server, box, node, droplet, VPS, EC2, AWS, Azure, GCP, DigitalOcean, Ubuntu, GPU, region, vCPU
  requests:
  - Create a VM.
  - Launch an EC2 instance.
  - I need a Linux box with 16 gigs.
  - Spin up a server in Frankfurt.
  - Get me a GPU machine for training.
  - Can we have a fresh droplet for the demo?
  - There's nowhere to host this yet, rent something small.
  - Stand up an Ubuntu host on Azure.
  - One more just like it in Oregon.
  - The contractor needs a new cloud machine.
  - Give me a throwaway node to test on.
  - Allocate a Windows server for accounting.
  - I need somewhere to run a demo. Spin up a small Ubuntu VM.
  - Launch an EC2 box with no public IP.
  - Another one in Frankfurt.
  - Can I get a new server with 16 GB?
'list instances: List cloud servers, containers and other running resources.':
  words: list, show, inventory, enumerate, instances, servers, VMs, machines, boxes, nodes, containers, pods, droplets, fleet, resources, running, idle, region, cluster, EC2, AWS, Azure, docker ps, kubectl get, what's running
  requests:
  - List my instances.
  - Show running pods.
  - What do we have running in AWS?
  - How many machines are in us-east?
  - Did anybody leave a GPU box on?
  - Give me an inventory of our servers.
  - Which containers are up?
  - I forget what the staging VMs are called.
  - What's in that namespace?
  - Let me see the whole fleet.
  - Do we own anything in the Tokyo region?
  - Which hosts are tagged production?
  - I've lost track of our cloud account. List every VM.
  - Show the containers, but not stopped ones.
  - And those in us-west?
  - How many servers do we have running?
'stop instance: Shut down a running server or container without deleting it.':
  words: stop, shut down, power off, turn off, switch off, halt, pause, suspend, hibernate, deallocate, spin down, park, idle, overnight, weekend, save money, keep the disk, instance, VM, server, box, container, EC2, Docker, Azure
  requests:
  - Stop the instance.
  - Shut down dev-box.
  - Power off staging for the weekend.
  - Nobody's using the GPU machine tonight.
  - Turn that VM off but keep its disk.
  - Can you halt the Redis container?
  - Put the demo server to sleep until Monday.
  - I don't want that box running while I'm away.
  - Park the test machines for now.
  - Take web-3 offline, we'll need it later.
  - Pause it so we aren't billed for compute.
  - Wind down the build host temporarily.
  - Nobody uses dev at weekends. Power that VM off.
  - Shut the server down but don't delete it.
  - Stop the other box too.
  - Can you park the GPU machine overnight?
'restart service: Restart a server, container or service.':
  words: restart, reboot, bounce, cycle, power cycle, reload, relaunch, kick, recycle, off and on, hung, frozen, stuck, wedged, unresponsive, service, server, daemon, process, container, pod, nginx, Apache, systemctl, Docker
  requests:
  - Restart nginx.
  - Reboot the server.
  - Bounce the API.
  - The worker's frozen, give it a kick.
  - Turn it off and on again.
  - Can you cycle the pods?
  - Postgres needs to come back up to read its new config.
  - That container is wedged, relaunch it.
  - Power cycle web-2.
  - The daemon's hung and needs a fresh start.
  - Reload Apache for me.
  - Take the app down and bring it straight back.
  - The worker has frozen again. Give it a bounce.
  - Restart nginx, not the whole machine.
  - Reboot it once more.
  - Could you turn the API off and on again?
'terminate instance: Permanently delete a cloud server or resource.':
  words: terminate, destroy, delete, tear down, decommission, deprovision, nuke, scrap, retire, remove, get rid of, permanently, for good, unused, abandoned, instance, VM, server, box, droplet, cluster, resource, EC2, AWS, Azure
  requests:
  - Terminate instance i-0abc.
  - Delete the VM.
  - We're done with the demo box for good.
  - Tear down the test cluster.
  - Destroy that droplet, disk and all.
  - Can you decommission the old mail server?
  - I launched the wrong machine, get rid of it.
  - That preview environment shouldn't exist anymore.
  - The migration's over, so scrap the legacy hosts.
  - Nuke it, we won't need that node again.
  - Remove the abandoned stack from AWS.
  - Retire web-old permanently.
  - The demo is over. Tear that server down for good.
  - Destroy the test VM but keep its snapshots.
  - Terminate the second one too.
  - Can we decommission the old droplet?
'scale service: Change the replica count or capacity of a service.':
  words: scale, scale up, scale down, scale out, replicas, pods, workers, dynos, nodes, capacity, autoscale, resize, upsize, downsize, beef up, double, shrink, more instances, traffic spike, load, overloaded, Kubernetes, ECS, Heroku, deployment
  requests:
  - Scale the API to six replicas.
  - Scale down the workers.
  - We're getting hammered, add more pods.
  - Black Friday's coming, double our capacity.
  - Two copies is plenty overnight.
  - Can you throw more machines at the queue?
  - The database needs a bigger size.
  - Shrink the cluster to three nodes.
  - We're overprovisioned on the frontend.
  - Give it more horsepower.
  - One dyno can't keep up with this traffic.
  - Beef up checkout before the launch.
  - The sale starts at nine. Take web up to twelve replicas.
  - Shrink the workers, but not below two.
  - Make it six pods.
  - Can we add capacity to the API?
'get cloud costs: Report cloud spending by service and period.':
  words: cost, costs, spend, spending, bill, billing, charges, invoice, budget, burn, expensive, pricey, forecast, breakdown, month to date, egress, by service, FinOps, Cost Explorer, cloud, hosting, AWS, Azure, GCP, how much
  requests:
  - Show cloud costs.
  - Get this month's AWS spend.
  - Why is the Azure bill so high?
  - What are we paying for storage?
  - Which team burns the most on compute?
  - Are we over budget on GCP?
  - How much did those GPUs set us back?
  - Finance is asking what hosting came to in June.
  - Where's our infrastructure money going?
  - Is that pricier than last month's hosting?
  - What does staging run us per day?
  - Break the server bill down by region.
  - Finance is grumbling. Break down last month's AWS bill.
  - Show cloud spend without credits applied.
  - And for storage alone?
  - How much is Azure costing us?
'update dns record: Create or change DNS records for a domain.':
  words: DNS, record, A record, AAAA, CNAME, MX, TXT, SPF, DKIM, DMARC, TTL, nameserver, zone, domain, subdomain, hostname, point, repoint, resolve, alias, IP address, verification, Cloudflare, Route 53, GoDaddy
  requests:
  - Add a CNAME record.
  - Update the DNS for example.com.
  - Point our domain at the new server.
  - I want blog.example.com to go to Ghost.
  - Google needs a TXT entry to verify us.
  - Can you route our mail to the new provider's MX?
  - The www name still resolves to the old IP.
  - Set up a staging subdomain.
  - Lower its TTL to five minutes.
  - Hook the shop address up to the load balancer.
  - Put SPF in our zone.
  - We moved hosts, so the domain has to follow.
  - We changed hosts. Point www at the new address.
  - Add a TXT record and don't touch the MX.
  - Same CNAME for blog.
  - Can shop.example.com resolve to our load balancer?
'check service health: Check whether a service or website is up.':
  words: health, up, down, online, offline, alive, reachable, responding, available, uptime, outage, status page, ping, heartbeat, healthcheck, operational, degraded, won't load, 503, website, site, API, endpoint, is it just me, working
  requests:
  - Check service health.
  - Get the API's uptime status.
  - Is the site down?
  - Customers can't load the app, is it us?
  - Are all systems okay?
  - See if the database is responding.
  - Did it come back after the reboot?
  - Is prod alive?
  - Can anyone reach the payments service right now?
  - Ping our homepage for me.
  - Is GitHub having an outage?
  - Make sure staging is answering before the demo.
  - Customers say the page won't load. See if the site is up.
  - Check the API's health but don't restart it.
  - Is it back yet?
  - Is our website down for everyone?
'get metrics: Query CPU, memory, latency and other monitoring metrics.':
  words: metrics, CPU, memory, RAM, disk, load, latency, p95, p99, response time, throughput, error rate, requests per second, utilization, usage, bandwidth, spike, telemetry, monitoring, Prometheus, Grafana, Datadog, CloudWatch, New Relic, how busy
  requests:
  - Get CPU metrics for web-1.
  - Show memory usage.
  - How hard is the database working?
  - Are we running out of disk?
  - What's p99 looking like this hour?
  - The app feels sluggish, how are response times?
  - How many requests a second are we serving?
  - Did the error rate climb after lunch?
  - Is that box maxed out?
  - Let me see the load over the past day.
  - How much RAM are the workers eating?
  - What does Prometheus say about queue depth?
  - The app felt slow at lunch. Pull its latency for that hour.
  - Show CPU on web-1, I don't need logs.
  - And memory?
  - How high did the error rate get today?
'create alert: Create a monitoring rule that notifies when a threshold is crossed.':
  words: alert, alarm, monitor, rule, threshold, trigger, notify, warn, page me, ping me, tell me when, heads up, watch, exceeds, goes above, drops below, CPU, disk, latency, error rate, downtime, Datadog, CloudWatch, Prometheus, Grafana
  requests:
  - Create a CPU alert.
  - Add an alert rule for 5xx errors.
  - Tell me if the disk goes past 90 percent.
  - I want to know the moment the site goes down.
  - Page us whenever latency tops two seconds.
  - We missed the last outage, make sure we hear next time.
  - Can you keep an eye on queue depth and warn me?
  - Ping Slack if that happens again.
  - Set a tripwire on failed payments.
  - Have Datadog shout when memory runs low.
  - Warn me once cloud spend passes 5000.
  - Someone should get woken if the backups fail.
  - The disk filled unnoticed last week. Warn me at 85 percent.
  - Alert on high latency, but don't page at night.
  - Another rule for memory.
  - Can I be notified if errors pass two percent?
'silence alert: Acknowledge or temporarily mute a firing alert.':
  words: silence, mute, snooze, acknowledge, ack, suppress, hush, quiet, shut up, pause, dismiss, stop paging, noisy, flapping, firing, false alarm, maintenance window, on it, alert, alarm, pager, monitor, PagerDuty, Opsgenie, Alertmanager
  requests:
  - Silence the alert.
  - Acknowledge the page.
  - I'm on it, stop paging me.
  - Mute the disk warnings for two hours.
  - We're doing maintenance tonight, keep monitoring quiet.
  - Can you shut that CPU alarm up?
  - Tell PagerDuty I've seen it.
  - That monitor is flapping, snooze it.
  - Ack it before it escalates.
  - We know about the latency, no more pings until morning.
  - Hush staging's alarms during the load test.
  - False alarm, suppress it for today.
  - I'm already working on it. Ack that page.
  - Mute the disk alarm for an hour, don't delete it.
  - Snooze it another thirty.
  - Can you hush those alerts during maintenance?
'create incident: Declare an incident and page the on-call responder.':
  words: incident, declare, raise, open, page, escalate, wake up, on-call, responder, outage, emergency, sev1, sev2, P1, major, critical, war room, all hands, sound the alarm, prod down, customer impact, SRE, PagerDuty, Opsgenie, ServiceNow
  requests:
  - Declare an incident.
  - Page the on-call.
  - Production's down, get people on it now.
  - This is a sev one.
  - Wake up whoever's covering the database.
  - Payments are failing everywhere, sound the alarm.
  - Can you start the outage process?
  - We need a war room for this.
  - Escalate it to SRE as an emergency.
  - I think we've been breached, get the response team.
  - Open something in PagerDuty for the login outage.
  - All hands, nobody can check out.
  - Payments are failing for everyone. Declare a sev1.
  - Open an incident but don't page the execs.
  - Yes, page on-call.
  - Can you get whoever's on call onto this outage?
'search logs: Search application and server logs over a time range.':
  words: logs, log lines, search, grep, tail, dig through, trawl, errors, exceptions, stack trace, traceback, warnings, 500s, request id, timestamp, last hour, crash, stderr, syslog, Splunk, Kibana, Loki, CloudWatch, Datadog, what happened
  requests:
  - Search the logs for timeout.
  - Tail the API logs.
  - What was the server saying just before it crashed?
  - Any exceptions in the last hour?
  - Find the stack trace for request 7f3a.
  - Why did that pod die? Show its output.
  - Dig through Splunk for 502s.
  - I need to see what the worker printed overnight.
  - Did the webhook ever hit nginx?
  - A customer got an error at 3pm, trace what happened.
  - Give me the last hundred lines from it.
  - Look for out of memory messages on web-2.
  - A user hit an error at 2pm. Dig through the logs for it.
  - Find timeouts in the API logs, ignoring debug lines.
  - Go back another hour.
  - Were any exceptions logged overnight?
'get audit log: Retrieve the record of who did what in an account.':
  words: audit, audit trail, activity log, access log, history, events, admin actions, sign-ins, login history, changes, trace, paper trail, actor, suspicious, accountability, account, CloudTrail, Okta, workspace, who did, who deleted, who changed, who accessed, when did, record
  requests:
  - Get the audit log.
  - Show admin activity for May.
  - Who changed the billing settings?
  - Somebody deleted that bucket and I want to know who.
  - What did the contractor do in our account?
  - Who has looked at this patient's record?
  - When was Dave made an admin, and by whom?
  - I need a paper trail of permission changes.
  - Did anyone download the payroll data?
  - Trace every action taken with that key.
  - Check CloudTrail for Tuesday night.
  - Whose fingerprints are on that config change?
  - A bucket vanished yesterday. Find out who deleted it.
  - Pull admin activity, leaving out service accounts.
  - And what else did she do?
  - Who changed that account setting?
'generate compliance report: Assess controls against a standard and report the results.':
  words: compliance, compliant, report, assessment, controls, evidence, gaps, posture, readiness, auditor, attestation, certification, standard, framework, regulation, benchmark, SOC 2, ISO 27001, HIPAA, PCI DSS, GDPR, NIST, CIS, Vanta, do we meet
  requests:
  - Generate a compliance report.
  - Run the SOC 2 check.
  - Are we meeting HIPAA requirements?
  - The auditors come Monday and want evidence of our controls.
  - Where do we fall short on ISO 27001?
  - Would we pass PCI today?
  - Legal wants proof we follow GDPR.
  - How do our servers stack up against the CIS benchmark?
  - Which resources violate company policy?
  - Put together the quarterly attestation.
  - Can you show the regulator we're in line?
  - Do that assessment for NIST too.
  - The auditors arrive Monday. Produce our SOC 2 report.
  - Assess us against PCI, but skip the sandbox.
  - Now for HIPAA.
  - Where do we fall short of ISO 27001?
'set retention policy: Configure how long data or logs are kept.':
  words: retention, retain, keep for, policy, lifecycle, expire, expiry, TTL, auto-delete, age out, purge after, archive after, hold, legal hold, days, months, years, older than, how long, logs, backups, emails, bucket, S3, piling up
  requests:
  - Set log retention to 90 days.
  - Change the retention policy.
  - We have to keep invoices for seven years.
  - Have old backups expire after a month.
  - Don't hang on to recordings longer than a week.
  - Can events age out automatically?
  - Legal says emails must stay for five years.
  - We're storing debug output forever and shouldn't be.
  - Make that bucket purge things once they're a year old.
  - Extend it so audit data lasts eighteen months.
  - Put a shelf life on customer uploads.
  - From now on, messages should vanish after 30 days.
  - Logs are piling up. Have them expire after 30 days.
  - Keep backups for seven years and no longer.
  - Make it 90 days instead.
  - Can old recordings delete themselves after a year?
'scan vulnerabilities: Scan code, dependencies or images for security flaws.':
  words: vulnerability, vulnerabilities, vulns, CVE, security scan, flaws, holes, weaknesses, insecure, exploitable, advisories, dependencies, container image, SAST, OWASP, injection, npm audit, Snyk, Trivy, Dependabot, CodeQL, Log4j, unpatched, severity, are we affected
  requests:
  - Scan for vulnerabilities.
  - Run a security scan.
  - Are any of our dependencies unsafe?
  - Does that Log4j hole affect us?
  - Check the Docker image for known CVEs.
  - I'm worried our app has weak spots.
  - Is there anything exploitable in this repo?
  - Do an npm audit before we ship.
  - Which of our servers are missing security patches?
  - Could our code be open to SQL injection?
  - Have Snyk look it over.
  - Did we leave any secrets exposed in the source?
  - We ship on Friday. Check our dependencies for CVEs.
  - Scan our image, but don't upgrade anything.
  - Scan our backend repo too.
  - Does our code have known security holes?
'scan for malware: Check a file, link or device for viruses and threats.':
  words: malware, virus, antivirus, trojan, ransomware, spyware, adware, worm, keylogger, infected, phishing, malicious, suspicious, dodgy, sketchy, scan, attachment, download, link, exe, USB, pop-ups, VirusTotal, Defender, is it safe
  requests:
  - Scan this file for malware.
  - Run a virus scan.
  - Is invoice.zip safe to open?
  - This link looks dodgy, can you check?
  - My laptop keeps showing weird popups.
  - I think I downloaded something nasty.
  - Could that attachment be infected?
  - Make sure setup.exe is clean.
  - Is this URL phishing?
  - Sweep the USB stick before I use it.
  - Do I have spyware on here?
  - See what VirusTotal thinks of it.
  - A stranger emailed this attachment. Check it for viruses.
  - Scan the download without opening it.
  - This link too.
  - Is my laptop infected?
'check data breach: Check whether an email or password appears in known breaches.':
  words: breach, breached, leak, leaked, pwned, Have I Been Pwned, compromised, exposed, hacked, stolen, dump, dark web, credentials, email address, password, phone number, identity theft, in the news, affected, caught up in, showed up, out there, lookup, my details, was I
  requests:
  - Check my email for breaches.
  - Run a breach lookup.
  - Have I been pwned?
  - Are my details on the dark web?
  - That retailer got hacked, was I caught up in it?
  - Has this password ever leaked?
  - I'm worried my login is floating around online.
  - Did any staff addresses turn up in a dump?
  - Which sites have spilled my information?
  - Try my work address for leaks too.
  - Was my phone number exposed anywhere?
  - Tell me if my credentials are compromised.
  - That retailer got hacked. See if my email was exposed.
  - Check my address for leaks, but don't store it.
  - My work email too.
  - Has my password turned up in a breach?
'update firewall rule: Allow or block network traffic by address or port.':
  words: firewall, rule, allow, block, deny, open port, close port, whitelist, allowlist, blacklist, blocklist, ban, inbound, outbound, ingress, egress, IP, CIDR, subnet, TCP, security group, iptables, ufw, WAF, traffic
  requests:
  - Add a firewall rule.
  - Block this IP.
  - Open 443 on the web servers.
  - Only the office should be able to reach SSH.
  - One address keeps hammering us, shut it out.
  - Can you whitelist my home connection?
  - The database shouldn't be reachable from the internet.
  - Close off port 3389.
  - Let the vendor's range through the security group.
  - Ban that whole subnet.
  - Stop outbound traffic from the test network.
  - The app tier needs a way through to Redis on 6379.
  - One address keeps hammering us. Block it at the firewall.
  - Open 22 to the office, not the whole internet.
  - Port 443 as well.
  - Can you allowlist our VPN range?
'renew certificate: Issue or renew a TLS certificate for a domain.':
  words: certificate, cert, SSL, TLS, HTTPS, renew, reissue, issue, extend, expired, expiring, lapse, padlock, not secure, browser warning, wildcard, self-signed, CSR, Let's Encrypt, certbot, ACME, ACM, DigiCert, domain, pem
  requests:
  - Renew the SSL certificate.
  - Issue a TLS cert for example.com.
  - Browsers say our site isn't secure.
  - The cert runs out on Friday.
  - Get HTTPS working on the new subdomain.
  - Can you grab a wildcard from Let's Encrypt?
  - Our padlock has disappeared.
  - Visitors get an expired warning on the shop.
  - Extend it before it lapses.
  - We need fresh certs on the load balancer.
  - Have certbot do its thing.
  - Replace the self-signed one with a proper one.
  - Chrome is warning our visitors. Get a fresh cert.
  - Renew TLS for the shop without downtime.
  - The api subdomain's cert too.
  - Can you extend the SSL before it expires?
'encrypt file: Encrypt a file or text with a key or passphrase.':
  words: encrypt, encipher, scramble, lock, seal, protect, password protect, secure, unreadable, confidential, private, ciphertext, passphrase, public key, AES, RSA, PGP, GPG, OpenSSL, at rest, file, folder, zip, pdf, prying eyes
  requests:
  - Encrypt taxes.pdf.
  - Encrypt this text with AES.
  - Make this unreadable without a passphrase.
  - Nobody but Jo should be able to open contract.docx.
  - Scramble it before it goes in the cloud.
  - Can you lock payroll.xlsx with a password?
  - Seal this with her PGP key.
  - If my drive gets stolen, that folder must be useless.
  - Turn the message into ciphertext.
  - I want the archive protected at rest.
  - GPG that dump for me.
  - Keep prying eyes out of diary.txt.
  - I'm emailing my tax return. Lock it with a passphrase.
  - Encrypt the folder but don't delete the original.
  - Encrypt this one too.
  - Can you make this text unreadable without my key?
'decrypt file: Decrypt an encrypted file or message.':
  words: decrypt, decipher, unscramble, unlock, unseal, decode, open, readable, plaintext, cleartext, ciphertext, encrypted, protected, gibberish, passphrase, private key, remove password, AES, PGP, GPG, OpenSSL, enc, asc, archive, message
  requests:
  - Decrypt backup.gpg.
  - Decrypt this message.
  - I have the passphrase, open up secrets.enc.
  - Turn this ciphertext back into words.
  - Can you unlock the file with my key?
  - Jo sent me a PGP block and I need to read it.
  - Unscramble that for me.
  - Get the original back out of the locked archive.
  - What does this say once my private key is applied?
  - I need the plaintext of notes.aes.
  - Take the protection off, here's the password.
  - Make the sealed export readable again.
  - My lawyer sent an encrypted file. Open it with my key.
  - Decrypt this but don't save the plaintext.
  - Same passphrase for the next one.
  - Can you make this PGP message readable?
'redact personal data: Detect and mask personal information in text or data.':
  words: redact, mask, anonymize, anonymise, pseudonymize, de-identify, scrub, sanitize, censor, black out, blank out, obscure, star out, PII, PHI, sensitive, names, emails, phone numbers, SSN, card numbers, addresses, placeholders, identifiable, safe to share
  requests:
  - Redact the PII.
  - Anonymize customers.csv.
  - Black out the names and addresses.
  - I need to share this without revealing who anyone is.
  - Scrub card numbers from the transcript.
  - Can you star out the social security numbers?
  - Patients mustn't be identifiable in this dataset.
  - Swap real emails for placeholders.
  - Hide the sensitive bits before it goes to the vendor.
  - There are phone numbers in these logs, obscure them.
  - De-identify the survey answers.
  - Sanitize it so nothing private shows.
  - This is going to researchers. Mask the patient details.
  - Black out names but leave the dates.
  - Hide the emails too.
  - Can you strip anything identifying from this text?
'erase personal data: Process a request to delete all data held about a person.':
  words: erasure, erase, forgotten, right to be forgotten, GDPR, CCPA, Article 17, data subject, DSAR, deletion request, privacy request, wipe, purge, expunge, personal data, my information, withdraw consent, everything you hold, no trace, all systems, customer, subscriber, former user, honor, comply
  requests:
  - Process a GDPR erasure request.
  - Delete all my personal data.
  - A customer wants to be forgotten.
  - Wipe everything we hold on Jane Miller.
  - I don't want your company keeping anything about me.
  - Can you purge him from every system?
  - We got a CCPA deletion notice for this email.
  - She withdrew consent, so her information has to go.
  - Leave no trace of that subscriber anywhere.
  - I'm invoking my Article 17 rights.
  - Honor that removal request from yesterday.
  - This former client demands we destroy his details.
  - An ex-customer wrote in citing GDPR. Wipe all her data.
  - Process his erasure, except invoices we must keep.
  - Same erasure for this address.
  - Can you remove everything your company holds on me?
'generate password: Generate a strong random password.':
  words: generate, make up, come up with, invent, suggest, random, strong, secure, password, passphrase, passcode, PIN, characters, length, symbols, digits, uppercase, alphanumeric, memorable, hard to guess, diceware, unique, complex, 1Password, Bitwarden
  requests:
  - Generate a password.
  - Random 20 character password, please.
  - I need something hard to guess for my bank login.
  - Come up with a passphrase I can remember.
  - The site wants a capital, a digit and a symbol.
  - Can you invent a secure one for the router?
  - I always use my dog's name, suggest something stronger.
  - Roll me another without special characters.
  - Make up a six digit PIN.
  - Give me some uncrackable gibberish for this signup.
  - What's a safe string to use as the wifi key?
  - Four random words for my vault, please.
  - I'm opening a new account. Make up a strong password.
  - Give me 16 random characters, no symbols.
  - A longer one.
  - Can you suggest a memorable passphrase?
'reset password: Reset or change the password of a user account.':
  words: reset, change, forgot, forgotten, lost, can't remember, can't log in, recover, recovery link, reset email, temporary, new password, expired, incorrect, wrong password, passcode, credentials, login, sign in, account, force change, Okta, Active Directory, helpdesk, blanked
  requests:
  - Reset my password.
  - Change the password for jsmith.
  - I can't remember how to log in.
  - Maria forgot hers again.
  - Send me a recovery link.
  - Someone may know my login, I want a different one.
  - Can you give Tom a temporary one to sign in with?
  - It keeps saying my credentials are wrong.
  - My password expired over the holiday.
  - Force him to pick a new one at next sign-in.
  - I've lost the passcode for my work account.
  - Help me get back into my email, I've blanked on it.
  - I'm back from holiday and forgot my login. Send a reset link.
  - Reset Tim's password but don't email it.
  - Reset Jo's too.
  - How do I get a new password for my account?
'enable two factor: Set up multi-factor authentication for an account.':
  words: 2FA, MFA, two factor, two-step, multi-factor, verification, authenticator, OTP, TOTP, one-time code, SMS code, security key, YubiKey, passkey, Authy, Duo, QR code, backup codes, enable, turn on, enroll, require, extra security, second step, login
  requests:
  - Enable 2FA.
  - Turn on multi-factor authentication.
  - I want a code texted whenever I sign in.
  - A password alone doesn't feel safe enough.
  - Hook up my authenticator app.
  - Can I use my YubiKey for this account?
  - Add a second step to logging in.
  - Make all admins confirm on their phones.
  - Get me the QR code for one-time codes.
  - Require that extra verification for Priya too.
  - I'd like sign-ins to need my approval on mobile.
  - Enroll me in two-step.
  - My friend just got hacked. Turn on two-step for me.
  - Set up MFA, but not by text.
  - Enroll Sam as well.
  - Can my login ask for an authenticator code?
'create user: Create a new user account.':
  words: create, add, new user, account, login, profile, register, sign up, onboard, invite, provision, set up, new hire, new starter, joiner, employee, intern, member, seat, username, directory, Okta, Active Directory, Google Workspace, IAM
  requests:
  - Create a user for Sam Lee.
  - Add a new account.
  - We have a new hire starting Monday who needs a login.
  - Get the intern set up in Okta.
  - Invite nora@example.com to the workspace.
  - Can you onboard our contractor to the system?
  - Felix isn't in the directory yet.
  - Sign me up with this email.
  - Give the new accountant a seat.
  - Same again for her colleague Dev.
  - Provision an identity for the night nurse.
  - Register a guest login for the auditor.
  - Nia joins on Monday. Set her up with a login.
  - Create an account for Ed, without admin rights.
  - One for his assistant too.
  - Can you add our new starter to the directory?
'deactivate user: Suspend or disable a user account.':
  words: deactivate, disable, suspend, freeze, block, ban, offboard, deprovision, lock out, cut off, shut off, leaver, quit, fired, sacked, resigned, left the company, on leave, inactive, user, account, login, Okta, Active Directory, ex-employee
  requests:
  - Deactivate user bwong.
  - Suspend this account.
  - Carl left the company today.
  - Make sure the ex-contractor can't log in anymore.
  - Freeze her login while we investigate.
  - Can you offboard the summer interns?
  - That account looks hijacked, shut it off.
  - He's on leave until June, so put his profile on ice.
  - Ban the spammer.
  - Switch off anyone who hasn't signed in for a year.
  - Lock him out of everything right now.
  - Her contract ended, cut her off.
  - Today was Pat's last day. Disable his account.
  - Suspend her login but don't delete her files.
  - Deactivate the other temp too.
  - Can you stop that ex-employee signing in?
'unlock account: Restore sign-in for a locked or suspended account.':
  words: unlock, unblock, unfreeze, unban, unsuspend, reactivate, re-enable, reinstate, let back in, lift, clear lockout, locked out, too many attempts, failed logins, disabled, suspended, frozen, rehired, back from leave, account, login, user, Okta, Active Directory, restore sign-in
  requests:
  - Unlock my account.
  - Reactivate user tchen.
  - I typed it wrong too many times and now I'm blocked.
  - Gina's back from leave, switch her login on again.
  - Lift the suspension on him.
  - Can you clear the lockout for reception?
  - It says too many attempts, but I know my password.
  - We disabled the wrong person, let her back in.
  - Unfreeze that profile.
  - The ban was a mistake.
  - Reinstate Paul, he's been rehired.
  - I can't wait thirty minutes for the login block to expire.
  - Caps lock was on and now I'm locked out. Unblock me.
  - Unlock Dee's account without resetting her password.
  - Reactivate Al too.
  - Can you lift the lockout on my login?
'grant access: Give a user a role or permission on a resource.':
  words: grant, give, allow, let in, authorize, permit, assign role, promote, elevate, add to group, share with, access, permission, rights, privileges, admin, editor, viewer, owner, collaborator, read, write, IAM, permission denied, needs access
  requests:
  - Grant Ana read access.
  - Assign the admin role to Joe.
  - Let Mia into the billing repo.
  - Ben gets permission denied on the bucket and shouldn't.
  - She needs to be able to edit, too.
  - Can the analysts query the warehouse from now on?
  - Make Luis an owner.
  - Put him in the developers group.
  - I want the contractor able to see staging.
  - Open the dashboard up to marketing.
  - Promote her to maintainer.
  - Give him the same rights as Kate.
  - Zoe has joined the data team. Give her the analyst role.
  - Let Max view the repo but not push.
  - Same rights for Ivy.
  - Could you make me an editor on that project?
'revoke access: Remove a user''s role or permission on a resource.':
  words: revoke, remove, take away, strip, withdraw, rescind, demote, downgrade, kick out, boot, unshare, restrict, remove from group, access, permission, rights, privileges, role, admin, collaborator, IAM, no longer needs, shouldn't see, moved teams, least privilege
  requests:
  - Revoke Dan's access to prod.
  - Remove the admin role from Eve.
  - He moved teams and shouldn't see payroll anymore.
  - Kick the agency out of our repo.
  - Take away her editing rights.
  - Can you stop interns from reaching the customer database?
  - Demote Rick, he doesn't need to be owner.
  - Pull him from the finance group but keep his login.
  - That app shouldn't be reading my calendar.
  - The audit's over, so close off their view.
  - Strip those privileges again.
  - I shared the bucket with the wrong person.
  - The agency's work is finished. Take them off the repo.
  - Strip his admin role but don't disable the account.
  - Revoke hers too.
  - Can you stop Lee seeing the finance folder?
'list permissions: Show who has access to a resource and at what level.':
  words: permissions, roles, rights, privileges, entitlements, access list, ACL, policy, groups, members, admins, owners, collaborators, access review, level, IAM, list, show, shared with, public, who can, who has access, am I allowed, can they see, authorized
  requests:
  - List permissions on this bucket.
  - Show Amy's roles.
  - Who can get into production?
  - Am I allowed to delete projects?
  - Which people are admins here?
  - Can anyone outside the company see it?
  - I want to know what the contractor is able to touch.
  - What groups is Noah in?
  - Does marketing have write rights on that repo?
  - Run down everyone with keys to the payroll system.
  - What is this service account entitled to do?
  - Who else can edit that?
  - Our access review is due. List who can reach prod.
  - Show Kai's roles, don't change any.
  - And who has the staging bucket?
  - Who has admin on this project?
'create api key: Issue a new API key or access token.':
  words: API key, token, access token, personal access token, PAT, bearer, secret, credential, client secret, service key, deploy key, create, generate, issue, mint, new, scope, read-only, expiry, authenticate, integration, developer, sandbox, SDK, script
  requests:
  - Create an API key.
  - Generate an access token.
  - My script needs a way to authenticate.
  - Mint a read-only credential for the dashboard.
  - Can I get a key for the sandbox?
  - The partner wants to call our endpoints and has no credentials.
  - Give CI its own token.
  - I need a bearer string that lasts 30 days.
  - Make a second one for the mobile app.
  - Zapier is asking for a secret to connect.
  - Set me up with developer credentials.
  - Get me a PAT with repo scope.
  - I'm wiring up a new integration. Mint a key for it.
  - Issue a token with no write scope.
  - Another key for staging.
  - Where can I get credentials for my script?
'revoke api key: Invalidate or rotate an existing API key or token.':
  words: revoke, rotate, invalidate, kill, void, expire, disable, cycle, roll, regenerate, burn, cancel, API key, token, secret, credential, PAT, leaked, exposed, compromised, committed by accident, old key, unused, stop working, swap out
  requests:
  - Revoke that API key.
  - Rotate the access token.
  - I accidentally pushed my key to GitHub.
  - Make the old token stop working.
  - Our Stripe secret leaked, kill it.
  - Can you cycle the credentials CI uses?
  - That integration's gone, so its key should be too.
  - These keys are over ninety days old, swap them out.
  - Burn the one I pasted in chat.
  - Expire every token the vendor had.
  - Somebody else is making calls with our key.
  - Void the credential ending in 4f2a.
  - My token showed in a screenshot. Kill it now.
  - Rotate the test key, not the live one.
  - Revoke the older one too.
  - Can you invalidate that leaked secret?
'sign out sessions: End active login sessions on a user''s devices.':
  words: sign out, log out, log off, logout, sign off, end session, sessions, everywhere, all devices, remote, kick off, boot, disconnect, force, still logged in, left open, stolen phone, lost laptop, shared computer, public computer, unknown device, browser, tablet, active logins, other devices
  requests:
  - Sign out all sessions.
  - Log me out everywhere.
  - I left myself logged in at the library.
  - My phone was stolen with my account open.
  - Boot every device except this one.
  - Can you disconnect that unknown laptop from my account?
  - My ex is still signed in on the TV.
  - Force everyone to log in again.
  - End the one from Chicago, that isn't me.
  - I sold my tablet and forgot to sign off.
  - Kick my other browsers off.
  - I'm done here, log off.
  - I used the hotel's computer. Log me out of it.
  - End my sessions, but not on this phone.
  - Sign out the tablet too.
  - Can you boot every device off my account?
'save memory: Store a fact or preference about the user for later conversations.':
  words: remember, memorize, keep in mind, bear in mind, mental note, store, save, retain, hold on to, file away, don't forget, future reference, going forward, next time, from now on, just so you know, FYI, about me, preference, fact, memory, favorite, allergy, I prefer, long term
  requests:
  - Remember that I'm vegetarian.
  - Save this to memory.
  - For future reference, my daughter's name is Isla.
  - Keep in mind I work nights.
  - I don't want to tell you again that we use Postgres.
  - Just so you know going forward, I'm allergic to nuts.
  - Hang on to that for next time.
  - Can you make a mental note that my boss is Karen?
  - Don't forget I prefer aisle seats.
  - You should know this about me, I'm colorblind.
  - File away that our fiscal year starts in April.
  - Next time we talk, know that I drive a Civic.
  - We just got a puppy. Remember that her name is Biscuit.
  - Keep in mind I'm diabetic, but don't keep bringing it up.
  - Remember that too.
  - Will you hold on to my shirt size for next time?
'recall memory: Retrieve facts the assistant has stored about the user.':
  words: recall, remember, retrieve, remind me what, memories, stored, saved, know about me, told you, mentioned, did I say, do you remember, what's my, my preferences, my favorite, facts, profile, details, on file, noted, learned, earlier, still have, what do you know, personal
  requests:
  - Show my saved memories.
  - Recall my preferences.
  - What do you know about me?
  - What did I tell you my shoe size was?
  - Do you still have my wife's birthday?
  - I gave you the gate code once, what was it?
  - Which airline did I say I like?
  - What have you picked up about my job?
  - You should already know my allergies, what are they?
  - Did that fact about my car stick?
  - Tell me what you've been keeping on my family.
  - Where did I say I put the spare key?
  - I'm ordering a gift. Tell me what I said Mum likes.
  - List what you remember about me, without changing it.
  - And my saved ring size?
  - Do you remember my dog's name?
'update memory: Correct a fact the assistant has stored.':
  words: update, correct, amend, revise, fix, change, edit, replace, overwrite, memory, remembered, stored fact, your notes, outdated, no longer, not anymore, actually, these days, now, moved, new job, got it wrong, misremembered, instead, what you know
  requests:
  - Update my saved address.
  - Edit that memory.
  - I've moved, it's Lisbon now rather than Leeds.
  - You have my son's age wrong, he's nine.
  - I'm not at Acme anymore, change that to Globex.
  - Can you fix what you remember about my diet?
  - What I told you before is outdated, we use MySQL now.
  - Swap the old number you know for this one.
  - Actually it's spelled Katharine, correct your notes.
  - You keep saying I'm a student, but I teach now.
  - Amend that, my manager is Luis these days.
  - Revise what you have on my budget to 2000.
  - I changed jobs last week. Update what you know, I'm a nurse now.
  - Correct my stored city to Cork and leave the rest.
  - Actually, remember it as Tuesday.
  - Can you fix the birthday you have for me?
'forget memory: Delete a stored fact from the assistant''s memory.':
  words: forget, unlearn, erase, delete, wipe, drop, scratch, discard, remove, stop remembering, don't keep, never mentioned, pretend, disregard, memory, memories, stored fact, your notes, about me, private, overshared, too personal, what I told you, let go, blank slate
  requests:
  - Forget my address.
  - Delete that memory.
  - I wish I hadn't told you about my salary.
  - Stop remembering stuff about my ex.
  - Pretend I never mentioned the diagnosis.
  - Can you unlearn my food preferences?
  - That was private, don't keep it.
  - Wipe what you know about my job.
  - I want you to know nothing about me again.
  - Drop the bit about me liking jazz.
  - You shouldn't be holding on to my kids' names.
  - Scratch that fact from your notes on me.
  - I overshared earlier. Forget what I said about my health.
  - Erase my address from memory but keep my name.
  - Forget that too.
  - Could you stop remembering my old job?
'search conversation history: Find messages in past conversations with the assistant.':
  words: search, find, dig up, look back, pull up, scroll back, chat history, past chats, previous conversation, earlier, thread, discussed, talked about, you said, you suggested, you wrote, I asked, last week, other day, a while back, leave off, messages, session, didn't we, when did we
  requests:
  - Search my chat history for Kyoto.
  - Find our past conversation about taxes.
  - What did we talk about last Tuesday?
  - You gave me a curry recipe a while back, dig it up.
  - Where did we leave off yesterday?
  - Didn't we already discuss this bug?
  - I need that regex you wrote for me last month.
  - Which book did you recommend the other day?
  - Pull up the thread where we planned the party.
  - When did I first ask you about mortgages?
  - What did we end up deciding in that earlier chat?
  - Look back through our talks for the cover letter.
  - We drafted a toast weeks ago. Dig up that chat.
  - Search our talks for Rome, not today's.
  - Look further back.
  - What did you suggest last time we discussed laptops?
'clear conversation history: Delete past conversations with the assistant.':
  words: clear, delete, wipe, erase, purge, scrub, trash, bin, remove, get rid of, chat history, conversation, chats, thread, messages, transcript, prompts, sidebar, past, old, no record, start over, clean slate, privacy, what we talked about
  requests:
  - Clear my chat history.
  - Delete this conversation.
  - I don't want anyone seeing what we talked about.
  - Wipe yesterday's chats.
  - Get rid of the thread about the surprise party.
  - Can you erase everything I've asked you?
  - My sidebar's full of old discussions, bin them.
  - Leave no record of this exchange.
  - I'm lending out this laptop, so scrub our messages.
  - Trash that transcript.
  - Anything we said before March can go.
  - Purge my past prompts.
  - My partner uses this tablet. Wipe our chats.
  - Delete this thread but not the others.
  - Clear yesterday's too.
  - Can you erase all our old conversations?
'export conversation: Save or share a transcript of a conversation.':
  words: export, download, save, share, copy, print, archive, transcript, conversation, chat, thread, discussion, exchange, session, PDF, markdown, text file, JSON, share link, offline, keep a record, forward, takeout, everything we said, chat log
  requests:
  - Export this conversation.
  - Download my chat history.
  - I'd like a copy of everything we just said.
  - Turn our discussion into a PDF.
  - Can I get a link to this chat for my coworker?
  - Put this whole exchange in a markdown file.
  - I want to keep our talk offline.
  - Give me the transcript.
  - My teacher wants to see the full thread with you.
  - Bundle up all our chats so I can take them elsewhere.
  - Make this back and forth printable.
  - Write that session out to a text file.
  - This was really useful. Save our chat as a PDF.
  - Export the transcript, but no public link.
  - As markdown too.
  - How can I share this conversation with my boss?
'update assistant settings: Change the assistant''s language, voice, tone or other preferences.':
  words: settings, preferences, change, switch, adjust, configure, customize, language, voice, accent, tone, speed, slower, shorter answers, formal, casual, personality, units, time zone, theme, dark mode, custom instructions, default, always, opt out
  requests:
  - Change your language to Spanish.
  - Update my assistant settings.
  - Your answers are too long, keep them short from now on.
  - Can you use a different voice?
  - You talk too fast.
  - Always give me metric units.
  - No more emojis, ever.
  - I'd like you to be less formal by default.
  - Switch this app to dark mode.
  - Stop using my chats for training.
  - Turn your memory feature off.
  - Put that option back how it was.
  - I'm practising for a trip. Switch your language to Italian.
  - Use a calmer voice but don't slow down.
  - Back to the old voice.
  - Could you be more concise by default?
'get assistant settings: Show the assistant''s current configuration and preferences.':
  words: settings, preferences, configuration, options, setup, current, show, view, check, which voice, which model, what language, time zone, units, custom instructions, privacy, plugins, enabled, turned on, defaults, mode, version, assistant, how are you set, is it on
  requests:
  - Show my settings.
  - Get the current assistant configuration.
  - Which voice are you using?
  - Is your memory switched on?
  - What time zone do you have me in?
  - Are my chats being used for training?
  - I forget what custom instructions I gave you.
  - Which model am I talking to?
  - How are you set up at the moment?
  - What plugins do I have turned on?
  - Did that preference change take effect?
  - Let me look over my privacy options here.
  - You sound different today. Show your current settings.
  - List my preferences without changing them.
  - And which language is set?
  - What tone are you configured to use?
'start instance: Power on a stopped server or container.':
  words: start, boot, boot up, power on, turn on, switch on, wake, resume, bring up, bring online, fire up, unpause, stopped, powered off, hibernated, existing, instance, VM, server, box, container, EC2, Docker, Azure, back on
  requests:
  - Start the dev VM.
  - Power on web-2.
  - We shut it down on Friday. Bring the box back up.
  - Boot staging, but don't create a new server.
  - Start the other one too.
  - Can you wake the GPU machine?
  - Resume my stopped container.
  - Switch the EC2 instance back on.
  - The build server is off and I need it.
  - Get that droplet running again.
'stash changes: Shelve or reapply uncommitted work in a repository.':
  words: stash, shelve, set aside, park, put away, tuck away, pop, unstash, reapply, bring back, temporarily, for later, uncommitted, work in progress, WIP, half done, edits, changes, dirty, clean tree, git, repo, stash list, apply, before switching
  requests:
  - Stash my changes.
  - Pop the stash.
  - An urgent bug came in. Set my edits aside.
  - Shelve this work, don't commit it.
  - Now unstash it.
  - Can you park my uncommitted changes?
  - Bring back what I shelved.
  - Tuck these edits away for later.
  - Stash the untracked files too.
  - Reapply yesterday's stash.
'search repositories: Find code repositories by name, topic or owner.':
  words: repos, repositories, projects, search, find, list, browse, discover, open source, library, stars, popular, trending, topic, language, owner, organization, my repos, GitHub, GitLab, Bitbucket, maintained, examples, is there a, which repos
  requests:
  - Search GitHub for markdown parsers.
  - List my repositories.
  - I need a charting library. Find popular repos.
  - Show our org's repos, not archived ones.
  - Only the Rust projects.
  - Which repos are trending this week?
  - Find open source chess engines.
  - What projects does that GitHub user own?
  - Look for starred repos about OCR.
  - Do we have a repository for billing?
'send http request: Call a URL or API endpoint and return the response.':
  words: HTTP, request, GET, POST, PUT, PATCH, call, hit, send, curl, Postman, REST, GraphQL, API, endpoint, URL, headers, body, payload, JSON, response, status code, query string, invoke, what does it return
  requests:
  - Send a GET to our users endpoint.
  - POST this JSON to the API.
  - I just added a route. Hit it and show the response.
  - Curl that URL without following redirects.
  - Again as a PUT.
  - What does the endpoint return?
  - Call the REST API with this header.
  - Fire this payload at our staging route.
  - Make a GraphQL request for orders.
  - Which status code comes back from that URL?
'create webhook: Register a URL to be called when an event occurs.':
  words: webhook, hook, callback, callback URL, subscribe, subscription, register, add, set up, wire up, event, on push, on payment, notify my server, listener, receiver, endpoint, payload, signing secret, integration, GitHub, Stripe, Shopify, Zapier, whenever
  requests:
  - Create a webhook for push events.
  - Register this callback URL.
  - Polling is wasteful. Have new orders call our endpoint.
  - Add a hook for payments but not refunds.
  - Another hook for releases.
  - Can Stripe notify our server on failed charges?
  - Subscribe our listener to issue events.
  - Wire up a Shopify webhook.
  - Post to this URL whenever someone signs up.
  - Set up an event callback for Zapier.
'schedule job: Run a script or task on a recurring schedule.':
  words: cron, crontab, cron job, schedule, scheduled task, recurring, periodic, nightly, hourly, daily, weekly, every, midnight, interval, automate, batch, script, job, Airflow, DAG, CronJob, systemd timer, Task Scheduler, unattended, automatically
  requests:
  - Add a cron job for cleanup.sh.
  - Run this script every hour.
  - I keep forgetting the sync. Make it run nightly.
  - Schedule the ETL daily, but not at weekends.
  - Make the job 3am instead.
  - Can this script run itself on Mondays?
  - Put that in the crontab.
  - Automate the batch for month end.
  - Set up a recurring Airflow run.
  - Have the indexer go every ten minutes.
'clear cache: Purge cached content from a CDN or application cache.':
  words: cache, clear, purge, flush, invalidate, bust, evict, empty, refresh, stale, outdated, old version, still showing, cached, CDN, edge, Cloudflare, CloudFront, Fastly, Varnish, Redis, Memcached, assets, keys, not updating
  requests:
  - Purge the CDN cache.
  - Flush Redis.
  - Visitors still see the old logo. Bust the cache.
  - Invalidate the images but not the whole site.
  - Purge the CSS too.
  - Can you clear the stale pages from Cloudflare?
  - Evict that cache key.
  - Create a CloudFront invalidation.
  - Empty the app's cache.
  - The edge is serving yesterday's homepage.
'look up domain: Get DNS, WHOIS or availability details for a domain.':
  words: whois, dig, nslookup, lookup, domain, hostname, DNS, resolve, IP address, nameservers, MX, registrar, registrant, registered, expiry, available, taken, propagated, owner, dot com, TLD, reverse lookup, records, who owns, points to
  requests:
  - Run whois on example.com.
  - Look up our MX records.
  - We're naming a startup. See if the dot com is taken.
  - Check where www points, don't change it.
  - And the .org?
  - Who owns this domain?
  - When does our domain expire?
  - Has the DNS propagated?
  - Which nameservers does it use?
  - Resolve that hostname to an IP.
'list users: List or look up user accounts in a system.':
  words: users, accounts, members, people, directory, roster, list, show, find, look up, search, profile, username, user id, email, active, inactive, last login, seats, registered, workspace, Okta, LDAP, how many users, who is
  requests:
  - List all users.
  - Look up the account for this email.
  - Licences renew soon. Show the active accounts.
  - List workspace members, but no guests.
  - Only the inactive users.
  - Does Priya have an account?
  - Get the profile for user 204.
  - How many seats are in use?
  - Find jsmith in the directory.
  - What's Omar's user id?
'join datasets: Combine two tables or files on a shared column.':
  words: join, merge, combine, match up, link, blend, stitch, union, concatenate, stack, consolidate, enrich, cross-reference, line up, left join, inner join, key, shared column, two files, both sheets, datasets, csv, dataframes, pandas, into one
  requests:
  - Merge these two CSVs on email.
  - Join the sheets by customer id.
  - Each branch sent a file. Combine them into one.
  - Match up both lists without dropping unmatched rows.
  - Merge in the third file.
  - Can you line up orders.csv with prices.csv?
  - Stack the monthly sheets together.
  - Left join those dataframes.
  - Consolidate both datasets by SKU.
  - Stitch the survey results to the roster.
