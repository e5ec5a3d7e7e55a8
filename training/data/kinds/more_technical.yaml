# Model-written: further definitions and requests for each kind of tool.
'reply to ticket: Add a public reply or internal note to a support ticket.':
  tools: ["helpdesk.post_response: Posts a message on a customer case, either visible to the requester or private to agents. Returns the message id."]
  requests: ["Answer the customer's ticket and say the refund is on its way", "can you leave an internal note on this case that I already phoned her?", "The guy who wrote in to support still hasn't heard that we found his parcel", "Respond on ZD-48213 asking for a screenshot of the error"]
  follow_ups: ["tell them we're looking into it", "add that as a private note"]
'escalate ticket: Raise a support ticket''s priority or route it to another team.':
  tools: ["support.escalate_case: Bumps the urgency of a case or hands it to a higher tier or specialist queue."]
  requests: ["Escalate this ticket to tier 2", "Could you move the double-charge case over to the billing team as urgent?", "This customer's problem is beyond first-line support and they're threatening to leave", "Bump case 77104 to P1 and route it to infrastructure"]
  follow_ups: ["kick that one up a level", "send it to second line"]
'close ticket: Mark a support ticket as resolved and close it.':
  tools: ["desk.solve_case: Sets a customer support case to solved and takes it out of the active queue."]
  requests: ["Close the support ticket about the password reset", "would you mark Mrs Okafor's case as solved?", "Customer confirmed everything works, so her ticket shouldn't be in my queue any more", "Resolve helpdesk ticket HD-3092"]
  follow_ups: ["mark that case solved", "ok, close their ticket"]
'unsubscribe from mailing list: Stop receiving a newsletter or marketing emails.':
  tools: ["mail.opt_out: Follows a sender's List-Unsubscribe header so that their bulk mailings no longer arrive."]
  requests: ["Unsubscribe me from the Wayfair emails", "Can you get me off this newsletter?", "I'm sick of the daily promos from that gym and never want another", "Opt out of the mailings from deals@shoebarn.example"]
  follow_ups: ["take me off their list", "unsubscribe from all three"]
'snooze email: Hide an email until a chosen time, then return it to the inbox.':
  tools: ["inbox.defer_thread: Puts a conversation out of sight and resurfaces it as unread at the specified date and time."]
  requests: ["Snooze the landlord's email till Monday", "can you hide this message and bring it back after lunch?", "I don't want to see the insurance mail in my inbox again until the 14th", "Snooze thread 18c4f7a2 for three days"]
  follow_ups: ["have it pop back up tomorrow", "snooze those until next week"]
'schedule email: Queue an email to be sent at a later time.':
  tools: ["mail.send_later: Holds a composed message in the outbox and delivers it at a given timestamp."]
  requests: ["Schedule an email to Priya for 8am tomorrow saying the contract is ready", "Could this mail go out on Monday morning instead of now?", "It's midnight in Tokyo, so my note to Kenji should only land once his workday starts", "Queue the renewal notice to accounts@brightly.example for 1 March at 09:00"]
  follow_ups: ["send it at 7 tomorrow instead", "delay that draft until Friday"]
'create poll: Start a poll or survey to collect votes or answers.':
  tools: ["forms.launch_vote: Publishes a question with choices or a short questionnaire and returns a link for respondents."]
  requests: ["Make a poll for team lunch: pizza, sushi or tacos", "Can you set up a quick survey on how people liked the workshop?", "We need everyone to vote on which weekend suits the offsite", "Start a poll in #design with the options Logo A, Logo B and neither"]
  follow_ups: ["put those options to a vote", "turn that into a survey"]
'edit document: Change or append text in an existing document.':
  tools: ["docs.patch_content: Inserts, replaces or removes passages in a doc that already exists. Works on Google Docs and .docx."]
  requests: ["Add a paragraph on risks to the end of the proposal", "could you reword the intro in the onboarding doc so it says we have 40 staff?", "The handbook still has the old office address and it should read 12 Mill Lane", "In contract_v3.docx replace 'Supplier' with 'Vendor' throughout"]
  follow_ups: ["append that to the doc", "fix the second paragraph too"]
'upload file: Upload a local file to cloud storage.':
  tools: ["drive.put_object: Transfers a file from this computer to an online folder or bucket and returns its URL."]
  requests: ["Upload the signed lease to my Drive", "Can you put these holiday photos in Dropbox?", "The recording only exists on my laptop and it needs to be in the cloud", "Send ~/Desktop/budget.pdf up to s3://acme-finance/2025/"]
  follow_ups: ["stick it on OneDrive", "upload that one as well"]
'read spreadsheet: Get the values from a range of cells in a spreadsheet.':
  tools: ["sheets.fetch_values: Returns the contents of a workbook area as rows. Accepts .xlsx, .ods and Google Sheets."]
  requests: ["Read me the numbers in the budget spreadsheet", "What does the rota sheet say for next week?", "I need to know what's been entered on the inventory tab", "Pull A1:F40 from sales_2024.xlsx"]
  follow_ups: ["what's in that sheet?", "read the next twenty rows"]
'update spreadsheet: Write cell values or append rows in a spreadsheet.':
  tools: ["sheets.write_data: Saves values into a workbook, overwriting a given area or adding lines beneath it."]
  requests: ["Update the expenses spreadsheet with this week's figures", "Can you enter these scores in the grades sheet?", "The stock spreadsheet is out of date, we have 42 blue mugs now and 10 new red ones", "Write the March totals 410, 385 and 522 into forecast.xlsx"]
  follow_ups: ["put those numbers in the sheet", "record that in my spreadsheet"]
'create presentation: Create a slide deck from a title or outline.':
  tools: ["slides.build_deck: Generates a new PowerPoint or Google Slides file from a topic or bullet points. Returns its link."]
  requests: ["Make a ten-slide deck on our Q3 results", "Could you put together a PowerPoint introducing the new hires?", "I'm pitching to investors on Thursday and have no slides", "Build a presentation from the outline in kickoff_notes.md"]
  follow_ups: ["turn that into slides", "make a deck out of it"]
'print document: Send a document to a printer.':
  tools: ["printer.submit_job: Spools a PDF, Word file or image for paper output, with copies, duplex and colour options."]
  requests: ["Print my boarding pass", "can you run off 20 copies of the agenda, double sided?", "I need the lease on paper before the meeting", "Print invoice_0412.pdf on the HP-2ndFloor in black and white"]
  follow_ups: ["two hard copies of that please", "print just the first page"]
'list reminders: Show the user''s upcoming reminders.':
  tools: ["reminders.get_pending: Returns the nudges that have yet to go off, with their text and due time."]
  requests: ["Show my reminders", "What have I asked to be reminded about this week?", "I've lost track of which reminders are still set", "List the reminders due before 30 June in my Errands list"]
  follow_ups: ["any other reminders after that?", "and the ones for tomorrow?"]
'cancel reminder: Delete a reminder so that it no longer fires.':
  tools: ["reminders.remove_entry: Discards a scheduled nudge, one-off or repeating, so the user is not alerted."]
  requests: ["Cancel the reminder to call the dentist", "Can you get rid of my daily water reminder?", "Already paid the rent, so I don't want to be pinged about it tonight", "Delete reminder rem_5521"]
  follow_ups: ["scrap that reminder", "stop reminding me about the second one"]
'create spreadsheet: Create a new spreadsheet with a given title.':
  tools: ["sheets.new_workbook: Makes a blank workbook under the supplied name and returns its id and URL."]
  requests: ["Create a spreadsheet called Wedding Budget", "can you start a fresh Google Sheet for tracking mileage?", "I need an empty Excel file to plan the move in", "New workbook named headcount_2026.xlsx"]
  follow_ups: ["make a new spreadsheet for that", "another blank one for April"]
'read cells: Get the values in a range of a spreadsheet.':
  tools: ["excel.get_range: Looks up what a block of cells holds, addressed in A1 notation."]
  requests: ["Get me the values in column C", "What's in cell B7?", "I can't see the figures in rows 10 to 15 of the totals tab from my phone", "Read Summary!D2:D30 in payroll.xlsx"]
  follow_ups: ["and the cell below it?", "now show the same range on Sheet2"]
'update cells: Write values to existing cells in a spreadsheet.':
  tools: ["excel.set_range: Overwrites the contents of the addressed cells with the supplied data."]
  requests: ["Change B4 to 250", "Could you set the status cells in rows 3 to 8 to Paid?", "The price in D12 is wrong, it should be 19.99", "In rates.xlsx write 0.2 to Tax!C2:C6"]
  follow_ups: ["make that cell zero", "overwrite those with N/A"]
'append row: Add a new row of data to the end of a sheet.':
  tools: ["sheets.add_line: Puts one more record beneath the last filled line of a worksheet."]
  requests: ["Add a row to the expenses sheet: taxi, 23 pounds, today", "can you tack Lena Fischer onto the bottom of the guest list sheet?", "Today's 5k run needs its own line at the end of my training spreadsheet", "Append 2025-04-02, Acme, 1200 to invoices.xlsx"]
  follow_ups: ["add that as a new row", "one more line for Tom"]
'delete rows: Remove rows or columns from a spreadsheet.':
  tools: ["sheets.remove_dimension: Cuts whole lines or columns out of a worksheet and shifts the remainder to close the gap."]
  requests: ["Delete rows 5 through 9", "Can you take the notes column out of the sheet?", "Those blank lines at the top of the spreadsheet have to go", "Remove columns F and G from leads.xlsx"]
  follow_ups: ["get rid of those rows", "drop the last column too"]
'sort range: Sort spreadsheet rows by one or more columns.':
  tools: ["sheets.order_by: Rearranges the lines of a table ascending or descending on the chosen keys."]
  requests: ["Sort the sheet by date, newest first", "could you put the guest list in alphabetical order by surname?", "I want the biggest deals at the top of the spreadsheet", "Order A2:H300 in orders.xlsx by region then amount"]
  follow_ups: ["sort them the other way", "now order it by price"]
'filter rows: Show only the rows of a dataset that match a condition.':
  tools: ["table.apply_filter: Narrows a sheet or data frame to the records meeting given criteria, hiding the rest."]
  requests: ["Filter the sheet to unpaid invoices", "Can you show just the rows where country is Spain?", "I only care about the lines with a quantity over 100", "In customers.csv keep only rows with plan = pro visible"]
  follow_ups: ["narrow that to March", "only the overdue ones"]
'insert formula: Put a calculation formula into a spreadsheet cell.':
  tools: ["excel.set_formula: Enters an expression such as SUM, IF or VLOOKUP at a cell address and returns the computed result."]
  requests: ["Put a SUM at the bottom of column D", "can you add a VLOOKUP that pulls the price from the other tab?", "The margin column should work itself out from cost and revenue", "Enter =AVERAGE(B2:B50) in B51 of marks.xlsx"]
  follow_ups: ["use that formula in E2", "add a SUMIF under it"]
'format cells: Change the font, color, borders or number format of cells.':
  tools: ["sheets.style_range: Applies bold, fill, outlines, alignment or currency and date display to an area of a worksheet."]
  requests: ["Make the header row bold and grey", "Could you show column E as currency?", "The totals don't stand out from the rest of the sheet at all", "Put borders round A1:G20 in timesheet.xlsx and use Arial 11"]
  follow_ups: ["highlight those cells in yellow", "show them as percentages"]
'add worksheet: Add a new tab to an existing spreadsheet.':
  tools: ["workbook.insert_tab: Creates an extra named sheet inside a workbook you already have."]
  requests: ["Add a tab called October to the budget", "can I get another sheet in this workbook for raw data?", "Each region needs its own tab and there's none for Wales yet", "Insert a worksheet named Assumptions in model_v2.xlsx"]
  follow_ups: ["add one more tab for Q4", "give it a Notes tab"]
'create pivot table: Summarize data by grouping and aggregating columns.':
  tools: ["excel.build_pivot: Cross-tabulates a source range by row and column fields with sums, counts or averages."]
  requests: ["Make a pivot of sales by region and month", "Can you group the expenses by category with a total for each?", "I want revenue per rep down the side and quarters across the top", "Pivot orders.xlsx on product, summing quantity"]
  follow_ups: ["pivot that by department", "break it down by month with subtotals"]
'create chart: Generate a chart or graph from data.':
  tools: ["viz.plot_series: Draws a bar, line, pie or scatter figure from the supplied values. Returns a PNG or SVG."]
  requests: ["Make a bar chart of monthly signups", "could you graph revenue against ad spend?", "These numbers would be much clearer as a pie", "Plot temperature over time from readings.csv"]
  follow_ups: ["chart that", "show it as a line graph"]
'remove duplicates: Find and remove duplicate records in a dataset.':
  tools: ["data.dedupe_records: Detects repeated entries by chosen key columns and keeps one of each. Reports how many were dropped."]
  requests: ["Dedupe the mailing list", "Can you strip out the repeated rows in this sheet?", "Loads of customers appear twice in the data and each should be there once", "Remove duplicates from contacts.csv based on email"]
  follow_ups: ["clear out the doubles", "keep only the unique ones"]
'import data: Load data from a file into a table or spreadsheet.':
  tools: ["data.ingest_file: Reads CSV, TSV, JSON or Parquet and bulk-loads the records into a destination table or sheet."]
  requests: ["Import this CSV into the products table", "can you load the bank download into my spreadsheet?", "The supplier sent a file of 4,000 prices and they need to end up in our database", "Ingest /data/users_2025.json into staging.users"]
  follow_ups: ["load that file into the sheet", "import the other one too"]
'export data: Export a table or query result to CSV, Excel or JSON.':
  tools: ["data.dump_results: Writes a dataset or result set out as a downloadable .csv, .xlsx or .json file."]
  requests: ["Export the orders table to CSV", "Can I get these query results as an Excel file?", "The accountant wants the transactions data in a file she can open", "Dump public.customers to customers.json"]
  follow_ups: ["give me that as a CSV", "export those rows"]
'run sql query: Execute a read query against a database and return rows.':
  tools: ["postgres.select_rows: Runs a read-only SELECT statement and gives back the result set."]
  requests: ["Query the database for last week's top ten customers", "How many users in the db signed up yesterday?", "I need the orders over 500 dollars that have no shipment row in prod", "Run SELECT id, email FROM accounts WHERE active = false LIMIT 50"]
  follow_ups: ["run that query", "same select, but for 2023"]
'insert record: Insert a new record into a database table.':
  tools: ["db.add_entry: Stores one new row or document with the given field values and returns its primary key."]
  requests: ["Insert a new customer called Hollis Ltd in the database", "can you add a record to the products table for the 2L kettle?", "Our new warehouse in Leeds has no entry in the locations table yet", "Insert into users: name Ana Ruiz, email ana@ruiz.example, role editor"]
  follow_ups: ["insert that into the db", "add another record like it"]
'update record: Modify fields of an existing database record.':
  tools: ["db.patch_row: Sets new column values on a stored row identified by key or condition."]
  requests: ["Update Marco's phone number in the customers table", "Could you flip that order's status to shipped in the database?", "The db has her surname as Smyth and it should be Smith", "Set tier to gold on accounts row id 8841"]
  follow_ups: ["change that record's email too", "set its quantity field to 3"]
'delete record: Delete matching records from a database table.':
  tools: ["db.remove_rows: Erases the rows or documents satisfying a WHERE condition, leaving the table in place. Returns the count."]
  requests: ["Delete the test users from the database", "can you purge expired entries from the sessions table?", "There's a bogus order in the db that shouldn't exist", "Delete from invoices where id = 30917"]
  follow_ups: ["remove those records", "wipe that entry from the db"]
'list tables: List the tables or collections in a database.':
  tools: ["db.show_relations: Enumerates the names of all tables, views and collections in a schema."]
  requests: ["List the tables in the analytics database", "What collections do we have in Mongo?", "I'm new to this db and have no idea which tables exist", "Show all tables in shop_prod on db-02"]
  follow_ups: ["what other tables are there?", "and the tables in staging?"]
'describe table: Get the columns, types and keys of a database table.':
  tools: ["db.inspect_schema: Returns one table's field names, data types, nullability, indexes and constraints."]
  requests: ["Describe the orders table", "what columns does users have?", "I can't remember what type created_at is or what the primary key is on payments", "Show the structure of billing.invoice_lines"]
  follow_ups: ["what fields does that one have?", "show me its schema"]
'create table: Create a new database table with specified columns.':
  tools: ["db.define_table: Issues DDL for a new, empty table from a list of field names and types."]
  requests: ["Create a table for feedback with id, rating and comment", "Can you set up a subscribers table in Postgres?", "The database has nowhere to store coupons yet, they have a code, a discount and an expiry", "Create app.events with id uuid, name text, ts timestamptz"]
  follow_ups: ["create that table", "make another with the same columns"]
'drop table: Permanently delete a database table and its data.':
  tools: ["db.destroy_table: Irreversibly removes a whole table, both definition and contents."]
  requests: ["Drop the temp_import table", "can you get rid of the old sessions table completely?", "Nothing uses legacy_orders now and the whole table should be gone", "DROP TABLE staging.users_bak_2022"]
  follow_ups: ["drop it", "remove those two tables as well"]
'run migration: Apply schema changes to a database.':
  tools: ["schema.apply_pending: Executes outstanding Alembic, Flyway or Prisma revisions against the target database."]
  requests: ["Run the migrations on staging", "Could you migrate the dev database to the latest revision?", "The db schema is three versions behind the code", "Apply 0042_add_phone_column.sql to production"]
  follow_ups: ["now migrate prod too", "apply the pending ones"]
'explain query: Analyze a query''s execution plan and performance.':
  tools: ["postgres.show_plan: Returns the planner's steps, index use and cost estimates for a SQL statement."]
  requests: ["Run EXPLAIN ANALYZE on the monthly report query", "Is this select using the index or doing a full scan?", "My orders join takes 40 seconds and I can't tell where the time goes", "Get the plan for SELECT * FROM events WHERE user_id = 912"]
  follow_ups: ["why is that query so slow?", "show its execution plan"]
'create backup: Take a backup or snapshot of a database or server.':
  tools: ["backup.take_snapshot: Captures a point-in-time copy of a database, volume or machine and returns the snapshot id."]
  requests: ["Back up the production database", "can you snapshot the web server before I upgrade it?", "I want a safe copy of the db as it is right now", "Take a backup of orders-db-01 labelled pre-migration"]
  follow_ups: ["snapshot it first", "back that one up too"]
'restore backup: Restore a database or server from a backup.':
  tools: ["backup.recover_snapshot: Brings a database or machine back to the state held in a saved copy."]
  requests: ["Restore the database from last night's backup", "Can you recover the server from Sunday's snapshot?", "The data got corrupted this morning and we need it back as it was at midnight", "Restore snap-0a91c3 onto staging-db"]
  follow_ups: ["restore the most recent one", "recover from that snapshot"]
'get analytics report: Retrieve traffic, usage and conversion metrics for a period.':
  tools: ["analytics.fetch_summary: Returns visitors, sessions, page views, sources and conversion rates over a date range."]
  requests: ["Pull the website traffic report for last month", "How many visitors did we get this week?", "I'd like to know whether the new landing page is converting", "Get sessions and bounce rate for property 3318204, 1 to 15 May"]
  follow_ups: ["and the month before's traffic?", "same report for mobile visitors"]
'compute statistics: Calculate descriptive statistics and correlations for a dataset.':
  tools: ["stats.describe_dataset: Reports mean, median, standard deviation, quantiles and pairwise correlation for numeric columns."]
  requests: ["Give me summary stats for the survey data", "is price correlated with rating in this dataset?", "I need a feel for the spread and typical value of these response times", "Work out mean, median and std dev for each column of trial_results.csv"]
  follow_ups: ["what's the variance of those?", "run the same stats on group B"]
'create dashboard: Build a dashboard of charts and metrics.':
  tools: ["bi.compose_board: Assembles several panels and KPI tiles into a live overview page and returns its URL."]
  requests: ["Build a sales dashboard with revenue, pipeline and win rate", "Can you set up a Grafana board for the checkout service?", "Management wants all our KPIs on one live screen", "Create a dashboard named Ops Weekly from dataset ds_204"]
  follow_ups: ["put those charts on a dashboard", "make a similar board for marketing"]
'create repository: Create a new code repository.':
  tools: ["github.init_repo: Sets up an empty public or private project under a user or organisation, optionally with a README."]
  requests: ["Create a private repo called invoice-parser", "can you make a new GitHub repository for my blog?", "This side project doesn't have a home on GitLab yet", "New repo acme/payments-sdk with an MIT licence"]
  follow_ups: ["make a repo for it", "another repository for the frontend"]
'clone repository: Copy a remote repository to the local machine.':
  tools: ["git.clone_remote: Downloads a hosted project with its history into a directory on this computer."]
  requests: ["Clone the backend repo", "Could you grab a local copy of the design-system repository?", "New laptop, and I don't have the API's source on it yet", "git clone git@github.com:acme/web.git into ~/code"]
  follow_ups: ["clone the first one", "get that repo onto my machine"]
'fork repository: Fork a repository into your own account.':
  tools: ["github.create_fork: Makes a linked server-side copy of someone else's project under your user or organisation."]
  requests: ["Fork the fastapi repo", "can you fork their SDK into our org?", "I have no write access to that project, so I need my own copy on GitHub to contribute from", "Fork pallets/flask to my account"]
  follow_ups: ["fork it", "make me a fork of that one"]
'git status: Show modified, staged and untracked files in the working tree.':
  tools: ["git.get_worktree_state: Lists which paths are dirty, in the index or not yet tracked, along with the current branch."]
  requests: ["Run git status", "Do I have any uncommitted files?", "Not sure what I've staged and what I haven't", "Check the working tree state in ~/code/api"]
  follow_ups: ["anything still unstaged?", "is the tree clean now?"]
'show diff: Show line changes between commits, branches or files.':
  tools: ["git.compare_refs: Returns a unified patch of added and removed lines between two revisions or paths."]
  requests: ["Show the diff between main and my branch", "what exactly changed in the config since the last commit?", "I want to see my edits line by line before they go in", "Diff src/auth.py between a1b2c3d and HEAD"]
  follow_ups: ["show me what that changed", "diff those two"]
'commit changes: Record staged changes in the repository with a message.':
  tools: ["git.create_commit: Saves what is in the index as a new local revision with a description. Returns the SHA."]
  requests: ["Commit this with the message 'fix login redirect'", "Can you check in what I've staged?", "These edits are finished and belong in the git history as a typo fix", "Commit README.md and setup.py as 'update install steps'"]
  follow_ups: ["commit that", "ok commit them as wip"]
'push commits: Upload local commits to a remote repository.':
  tools: ["git.push_branch: Publishes local revisions to origin or another configured upstream."]
  requests: ["Push my branch", "could you send my commits up to GitHub?", "My last three commits are only on this laptop and Sara needs them", "git push origin feature/cart-badge"]
  follow_ups: ["now push it", "push those up"]
'pull changes: Fetch and integrate the latest commits from a remote.':
  tools: ["git.sync_from_upstream: Brings the checked-out branch up to date by downloading and merging or rebasing new revisions."]
  requests: ["Pull the latest from main", "Can you sync my checkout with origin?", "My local copy is twelve commits behind the team's", "git pull --rebase upstream develop in ~/work/app"]
  follow_ups: ["pull those down", "get their latest commits too"]
'create branch: Create a new branch in a repository.':
  tools: ["git.new_branch: Starts a named line of development from a given base ref."]
  requests: ["Create a branch for the search fix", "can you branch off main for me and call it dark-mode?", "This experiment needs a branch of its own", "Cut hotfix/2.4.1 from tag v2.4.0"]
  follow_ups: ["make a branch for that", "branch off from there"]
'switch branch: Check out an existing branch.':
  tools: ["git.checkout_ref: Moves the working copy onto another branch that already exists."]
  requests: ["Switch to main", "Can you put me back on the develop branch?", "I'm on the wrong branch, I should be on Tariq's", "git checkout feature/oauth-login"]
  follow_ups: ["hop over to that branch", "check out the second one"]
'delete branch: Delete a local or remote branch.':
  tools: ["git.remove_branch: Gets rid of a branch ref on this machine or on origin, optionally by force."]
  requests: ["Delete my old experiment branch", "could you prune the redesign branch from origin?", "The hotfix branch is merged and just cluttering the list", "Remove branch feature/JIRA-221 locally and remotely"]
  follow_ups: ["delete that branch too", "clean up those stale branches"]
'list commits: Get the commit history of a repository or file.':
  tools: ["git.get_log: Returns past revisions with SHA, author, date and message, optionally for one path."]
  requests: ["Show the last ten commits", "Who has committed to this repo since Monday?", "I need an overview of what landed on main while I was away", "git log for src/billing/tax.ts"]
  follow_ups: ["show its commit history", "and the commits before those?"]
'revert commit: Undo the changes introduced by a commit.':
  tools: ["git.back_out_revision: Adds a new revision that inverts an earlier one, keeping history intact."]
  requests: ["Revert the last commit", "Can you back out Dan's caching commit?", "That commit from this morning broke login and its changes need to come out", "git revert 9f3e2ab on main"]
  follow_ups: ["undo that commit", "revert the second one"]
'create pull request: Open a pull request to propose merging a branch.':
  tools: ["github.open_pr: Submits a head branch for review against a base, with title and description. Returns the PR number."]
  requests: ["Open a PR for my branch", "can you raise a merge request against develop?", "My feature is pushed and ready for the team to review", "Create a draft pull request from fix/null-avatar into main in acme/web"]
  follow_ups: ["put up a PR for it", "open one against the release branch too"]
'list pull requests: List pull requests filtered by state, author or reviewer.':
  tools: ["github.find_prs: Returns a project's open, closed or merged PRs, narrowed by who wrote or must review them."]
  requests: ["Show the open PRs", "Which pull requests are waiting on my review?", "I've no idea how many of Mei's merge requests are still outstanding", "List PRs merged this week in acme/mobile"]
  follow_ups: ["just the draft PRs", "any others of hers still unmerged?"]
'review pull request: Approve or request changes on a pull request.':
  tools: ["github.submit_review: Records a reviewer's verdict on a PR, either sign-off or changes needed, with an optional summary."]
  requests: ["Approve Jonas's PR", "Could you request changes on that pull request, it has no tests?", "I've read the caching PR and I'm happy, it only lacks my sign-off", "Submit an approving review on acme/api#512"]
  follow_ups: ["approve it, LGTM", "request changes on the other one"]
'merge pull request: Merge a pull request or branch into its target.':
  tools: ["github.land_pr: Integrates a PR into its base branch using squash, rebase or a merge commit."]
  requests: ["Merge my PR", "can you squash and land the dependabot pull request?", "Checks are green and it has two approvals, so this belongs in main now", "Merge #874 into develop"]
  follow_ups: ["squash merge it", "land both of them"]
'create release: Tag a version and publish a release.':
  tools: ["github.publish_version: Cuts a tagged version with notes and downloadable assets."]
  requests: ["Cut a new release from main", "Can you tag 2.0 and publish it with the changelog?", "Everything for this version is in and users should see it on the releases page", "Publish release v1.8.3 of acme/cli at commit 4be1f07"]
  follow_ups: ["tag that as a release", "publish it as a pre-release"]
'create issue: File a new issue or bug ticket in a tracker.':
  tools: ["tracker.report_item: Logs a new bug, story or task in a project with summary and details. Returns its key."]
  requests: ["File a bug about the broken date picker", "could you open a Jira for adding CSV export?", "Checkout crashes on Safari and it isn't in the tracker yet", "New issue in acme/web titled 'Avatar upload returns 500'"]
  follow_ups: ["log a bug for that", "open an issue for each"]
'search issues: Find issues by keyword, status, label or assignee.':
  tools: ["tracker.query_items: Returns the bugs and tasks matching free text, JQL or filters such as owner and state."]
  requests: ["Find open bugs about login", "Has anyone already reported the memory leak in Jira?", "I need a list of everything assigned to me that's still in progress", "Search project PAY for issues labelled regression"]
  follow_ups: ["any similar bugs?", "only the unassigned issues"]
'get issue: Retrieve the details of a specific issue.':
  tools: ["tracker.view_item: Fetches one work item by key, including description, state, owner and discussion."]
  requests: ["Open up the details of issue 231", "What's ENG-88 about?", "Someone mentioned bug 4410 at standup and I don't know what it says", "Fetch acme/api#1290 with its full description"]
  follow_ups: ["show me that issue in full", "details on the first bug"]
'update issue: Edit an issue''s title, priority, labels or status.':
  tools: ["tracker.edit_fields: Modifies the summary, severity, tags or workflow state of a work item."]
  requests: ["Move the onboarding issue to In Progress", "can you label the crash bug as regression and make it high priority?", "The title on that Jira is misleading, it should say Android only", "Set WEB-342 priority to low and add the tech-debt label"]
  follow_ups: ["relabel it as a feature", "change that issue's title"]
'assign issue: Assign an issue to a person.':
  tools: ["tracker.set_owner: Makes a given teammate responsible for a bug or task."]
  requests: ["Assign the login bug to Fatima", "Can you put me down as owner of the flaky test issue?", "Nobody owns that Jira and Oleg is the one who should", "Give OPS-719 to @mchen"]
  follow_ups: ["hand that bug to Luis", "assign those to me"]
'comment on issue: Add a comment to an issue or pull request.':
  tools: ["tracker.post_remark: Appends a Markdown message to the discussion thread of a bug, task or PR."]
  requests: ["Comment on the bug that I can reproduce it on Firefox", "could you ask on the PR thread whether this needs docs?", "People following that issue should know the fix lands on Friday", "Post 'blocked by the vendor API' on ENG-1054"]
  follow_ups: ["leave that as a comment", "reply on the issue saying thanks"]
'close issue: Close an issue as resolved or not planned.':
  tools: ["tracker.finish_item: Ends a bug or task with a reason such as completed, duplicate or won't fix."]
  requests: ["Close the dark mode issue as done", "Can you shut that bug as won't fix?", "The typo was fixed weeks ago but its GitHub issue is still open", "Close acme/docs#67 as not planned"]
  follow_ups: ["close that issue out", "close the other as a duplicate"]
'search code: Search source files for a symbol or text pattern.':
  tools: ["code.grep_repo: Finds identifiers, strings or regexes across a codebase and returns paths with line numbers."]
  requests: ["Find all the usages of parseConfig", "where is the retry logic defined in this repo?", "I need every place in the source that still calls the v1 endpoint", "Grep src/ for STRIPE_API_VERSION"]
  follow_ups: ["where else is it called?", "find that function's definition"]
'execute code: Run a code snippet in a sandbox and return its output.':
  tools: ["sandbox.eval_snippet: Evaluates Python or JavaScript in an isolated interpreter and returns stdout and errors."]
  requests: ["Run this Python snippet for me", "Can you execute this bit of JS and see what it prints?", "I want the actual output of the function I just pasted", "Evaluate print(sum(range(1000))) in sandbox sb-31"]
  follow_ups: ["run that snippet", "try it again with n = 50"]
'run shell command: Execute a command in a terminal.':
  tools: ["terminal.exec: Runs a bash or PowerShell command line on the host and returns output and exit code."]
  requests: ["Run df -h", "can you do a quick uname -a in the terminal?", "I need whatever ps aux prints on this box", "Execute ./scripts/cleanup.sh --dry-run from /srv/app"]
  follow_ups: ["run that command", "again with the -v flag"]
'run tests: Run a project''s test suite and report results.':
  tools: ["project.execute_specs: Launches pytest, Jest or the configured runner and returns passes, failures and tracebacks."]
  requests: ["Run the unit tests", "Does the suite still pass after my change?", "I refactored the parser and need to know I didn't break any specs", "pytest tests/test_checkout.py"]
  follow_ups: ["rerun the failing ones", "test it again"]
'lint code: Check source code for style problems and likely errors.':
  tools: ["code.static_check: Runs ESLint, Ruff or similar and lists rule violations and suspicious constructs without editing files."]
  requests: ["Lint the project", "does eslint complain about anything in my changes?", "There are probably unused imports and style warnings in here that I'd like flagged", "Run ruff check on app/models.py"]
  follow_ups: ["lint that file too", "any linter warnings left?"]
'format code: Reformat source code to a consistent style.':
  tools: ["code.prettify_files: Rewrites indentation, spacing and line wrapping with Prettier, Black or gofmt."]
  requests: ["Format the code with prettier", "Could you tidy the indentation in this module?", "This source file is a mess of tabs and spaces and should match the rest", "Run black on scripts/etl.py"]
  follow_ups: ["auto-format it", "gofmt those as well"]
'install package: Install or upgrade a software dependency.':
  tools: ["deps.add_library: Fetches a library through npm, pip or another package manager, or bumps it to a newer version."]
  requests: ["Install pandas", "can you upgrade React to the latest version?", "I'm getting ModuleNotFoundError for requests, it's missing from this env", "Add lodash@4.17.21 to web/package.json and install it"]
  follow_ups: ["install that one", "bump it to the newest version"]
'trigger build: Start a CI pipeline or build job.':
  tools: ["ci.start_run: Queues a Jenkins job or GitHub Actions workflow on a ref and returns the run id."]
  requests: ["Kick off a build on main", "Can you start the nightly pipeline now?", "CI never ran for my last push and it needs to", "Trigger workflow android.yml on release/3.2"]
  follow_ups: ["rerun that pipeline", "start another build"]
'get build status: Check the state and result of a CI build.':
  tools: ["ci.inspect_run: Reports whether a pipeline run is queued, in progress, passed or failed, stage by stage."]
  requests: ["Check how the latest build went", "is CI green on my branch?", "I'm waiting on the pipeline and can't tell if it has finished", "Status of Jenkins build #2281"]
  follow_ups: ["did it pass CI?", "is that build done yet?"]
'cancel build: Stop a running or queued pipeline job.':
  tools: ["ci.abort_run: Halts a workflow run that is in progress or waiting for a runner."]
  requests: ["Cancel the running build", "Could you abort the pipeline I just started?", "That CI job has been stuck for two hours and is hogging the runner", "Kill workflow run 99120345"]
  follow_ups: ["abort that run", "cancel the queued ones too"]
'deploy application: Deploy a version of an application to an environment.':
  tools: ["platform.roll_out: Ships a chosen build or image to staging, production or another target and returns the rollout id."]
  requests: ["Deploy the API to staging", "can you ship the latest frontend to prod?", "QA signed off, so the new version should go live", "Roll out checkout:2.14.0 to prod-eu"]
  follow_ups: ["now deploy it to production", "ship that build"]
'rollback deployment: Return a service to a previously deployed version.':
  tools: ["platform.revert_rollout: Puts an earlier known-good release of an app back into service."]
  requests: ["Roll back the production deploy", "Can you put the previous version of the API back live?", "Errors shot up after today's rollout and we need yesterday's version serving again", "Rollback payments-svc to revision 41"]
  follow_ups: ["roll it back", "undo that deploy"]
'set environment variable: Set a configuration value for an application environment.':
  tools: ["config.put_var: Creates or overwrites a KEY=value setting for an app in a given stage."]
  requests: ["Set LOG_LEVEL to debug on staging", "could you add an env var for the Sentry URL in production?", "The worker is missing its TZ setting, it should be UTC", "Set API_TIMEOUT=30 for app acme-web-prod"]
  follow_ups: ["same variable on preview too", "change that env var to 60"]
'toggle feature flag: Enable or disable a feature flag for users.':
  tools: ["flags.set_state: Switches a gated capability on or off for everyone, a segment or a percentage."]
  requests: ["Turn on the new checkout flag", "Can you switch off the beta search feature for everyone?", "Internal staff should start seeing the redesign that's behind the flag", "Disable flag enable_ai_summary in production"]
  follow_ups: ["flip it back off", "enable that for beta users"]
'create instance: Provision a new virtual machine or cloud server.':
  tools: ["compute.launch_vm: Boots a fresh machine from an image with the chosen size and region. Returns its id and IP."]
  requests: ["Spin up a new Ubuntu server", "can I get a small VM in Frankfurt?", "We need another box with 16 GB of RAM for load testing", "Launch a t3.medium from ami-0c55b159 in us-east-1"]
  follow_ups: ["spin up another like it", "provision one in Sydney too"]
'list instances: List cloud servers, containers and other running resources.':
  tools: ["compute.get_inventory: Enumerates the VMs, pods and other workloads in an account with their state and region."]
  requests: ["List our EC2 instances", "What containers are running right now?", "I've lost track of which servers we have in this account", "Show all VMs in project acme-prod-3, zone europe-west1-b"]
  follow_ups: ["and the machines in Oregon?", "just the stopped VMs"]
'stop instance: Shut down a running server or container without deleting it.':
  tools: ["compute.power_off: Halts a VM or container while keeping its disks, so it can be started again later."]
  requests: ["Stop the dev server", "Could you power down the GPU box but keep its disk?", "Nobody's using the staging VM over the weekend so it shouldn't be left on", "Stop instance i-0f3a9b27"]
  follow_ups: ["shut that one down for now", "power those off"]
'restart service: Restart a server, container or service.':
  tools: ["ops.reboot_unit: Cycles a host, pod or daemon off and on again."]
  requests: ["Restart nginx", "can you bounce the worker containers?", "Redis is hung and needs turning off and on again", "Reboot web-03.internal"]
  follow_ups: ["restart it", "give that one a reboot too"]
'terminate instance: Permanently delete a cloud server or resource.':
  tools: ["compute.destroy_vm: Irreversibly tears down a machine or other provisioned asset and releases its storage."]
  requests: ["Terminate the old test server", "Can you destroy the demo VM for good?", "We'll never use that droplet again and I want it gone, disk and all", "Permanently delete instance i-07d2c41e in eu-west-2"]
  follow_ups: ["tear it down for good", "terminate those two"]
'scale service: Change the replica count or capacity of a service.':
  tools: ["k8s.set_replicas: Raises or lowers how many copies of a workload run."]
  requests: ["Scale the API up to six replicas", "could you drop the workers down to two pods?", "Three web pods won't cope with tonight's sale, we need double", "Scale deployment/checkout in namespace shop to 10"]
  follow_ups: ["make it eight replicas", "scale that back down"]
'get cloud costs: Report cloud spending by service and period.':
  tools: ["billing.get_spend: Returns AWS, Azure or GCP charges for a date range, grouped by product or tag."]
  requests: ["Break down last month's AWS bill", "How much are we spending on S3 this quarter?", "Finance says the Azure invoice jumped and I need to see where the money went", "Cloud spend for account 4410-2293-1187 in June, by service"]
  follow_ups: ["what did those servers cost us?", "same spend breakdown for May"]
'update dns record: Create or change DNS records for a domain.':
  tools: ["dns.upsert_entry: Adds or edits an A, CNAME, MX or TXT entry in a hosted zone."]
  requests: ["Point the www subdomain at the new load balancer", "Can you add a TXT record for Google verification?", "Our domain still resolves to the old server and should go to the new one", "Set the A record for app.example.com to 203.0.113.24"]
  follow_ups: ["add a CNAME for it too", "lower that record's TTL to 300"]
'check service health: Check whether a service or website is up.':
  tools: ["uptime.probe_endpoint: Pings a URL or app and says whether it is reachable, with status code and response time."]
  requests: ["Check that the API is up", "is our website down?", "Customers say the portal won't load and I can't tell if it's really offline", "Health check https://shop.example.com/healthz"]
  follow_ups: ["is it back up?", "check whether staging responds too"]
'get metrics: Query CPU, memory, latency and other monitoring metrics.':
  tools: ["monitoring.query_timeseries: Returns Prometheus or Datadog data points such as load, RAM use, error rate and response time."]
  requests: ["Show CPU usage on the database server for the past hour", "What's our p95 latency today?", "I suspect the workers are running out of RAM and want the numbers", "Get disk IO and memory for host api-07 since 06:00"]
  follow_ups: ["and its memory usage?", "same metrics over 24 hours"]
'create alert: Create a monitoring rule that notifies when a threshold is crossed.':
  tools: ["monitoring.add_rule: Defines a condition on a metric and who gets notified when it is breached."]
  requests: ["Set up an alert for disk usage over 90%", "can you make Datadog warn us when the error rate passes 2 percent?", "We should hear about it automatically whenever the queue backs up past 1,000", "Add a monitor on db-prod-1 for CPU above 85% for 5 min, notify #ops"]
  follow_ups: ["alert me if it goes above 500ms", "add the same monitor for staging"]
'silence alert: Acknowledge or temporarily mute a firing alert.':
  tools: ["monitoring.mute_alarm: Acks an active alarm or suppresses its notifications for a set duration."]
  requests: ["Mute the disk space alert for two hours", "Could you ack the page that's going off?", "I know about the high CPU and the alarm keeps buzzing my phone", "Silence alert ALR-5530 until 6am"]
  follow_ups: ["ack it", "mute that alarm for an hour"]
'create incident: Declare an incident and page the on-call responder.':
  tools: ["pager.declare_outage: Opens a severity-rated incident and calls whoever is on duty."]
  requests: ["Declare a sev 1, payments are failing", "can you page on-call about the login outage?", "Production is down for everyone and the engineer on duty has to be woken up", "Open a SEV2 incident on service PD-CHECKOUT for elevated 502s"]
  follow_ups: ["raise an incident for this", "page someone about it"]
'search logs: Search application and server logs over a time range.':
  tools: ["logs.query_events: Returns log lines matching text, level or service within a time window."]
  requests: ["Search the logs for timeout errors in the last hour", "Any exceptions logged by the worker overnight?", "Something threw a 500 around 14:10 and I need the stack trace from the server", "Find request id 7c1e-44ab in the api-gateway logs"]
  follow_ups: ["what do the logs say around then?", "only the error lines"]
'get audit log: Retrieve the record of who did what in an account.':
  tools: ["admin.list_activity: Returns the trail of user and administrator actions in a workspace, with actor, time and IP."]
  requests: ["Pull the audit trail for last week", "Who changed the admin permissions on our account?", "Someone deleted a project and I need to know who and when", "Show every account action by j.doe@acme.example since 1 April"]
  follow_ups: ["who did that?", "what else did that admin change?"]
'generate compliance report: Assess controls against a standard and report the results.':
  tools: ["grc.evaluate_framework: Checks an organisation's safeguards against SOC 2, ISO 27001, HIPAA or PCI DSS and returns passes and gaps as a PDF."]
  requests: ["Generate our SOC 2 compliance report", "how do we currently measure up against ISO 27001?", "The auditors come next week and want to see which HIPAA controls we meet", "Run a PCI DSS assessment on account prod-7731"]
  follow_ups: ["same assessment for GDPR", "regenerate it against the CIS benchmark"]
'set retention policy: Configure how long data or logs are kept.':
  tools: ["governance.set_lifecycle: Defines the period after which records, messages or backups expire automatically."]
  requests: ["Set log retention to 90 days", "Can you make the workspace keep emails for seven years?", "Legal says chat history mustn't be stored longer than twelve months", "Expire objects in bucket acme-exports after 30 days"]
  follow_ups: ["keep those for a year instead", "same retention for the backups"]
'scan vulnerabilities: Scan code, dependencies or images for security flaws.':
  tools: ["security.find_cves: Audits a repository, lockfile or container for known weaknesses and returns findings by severity."]
  requests: ["Run a security scan on our repo", "Do any of our dependencies have known CVEs?", "I need to be sure our Docker image has no critical holes before it ships", "Scan acme/api:1.9.2 with Trivy"]
  follow_ups: ["check that image for CVEs too", "rescan the dependencies"]
'scan for malware: Check a file, link or device for viruses and threats.':
  tools: ["antivirus.inspect_item: Tests an attachment, URL or computer for trojans, ransomware and phishing. Returns a verdict."]
  requests: ["Virus scan this attachment", "is this link safe to open?", "My laptop has had weird pop-ups since yesterday and I think it's infected", "Check ~/Downloads/setup_free.exe for malware"]
  follow_ups: ["make sure it's virus free", "scan that download too"]
'check data breach: Check whether an email or password appears in known breaches.':
  tools: ["breach.lookup_account: Searches leaked-credential collections for an address or secret and lists the exposures found."]
  requests: ["Check if my email has been in a data leak", "Have I been pwned?", "I'm worried my login details got out in that big hack", "Look up sam.reid@example.org in the breach databases"]
  follow_ups: ["was my work address leaked too?", "check that one for breaches"]
'update firewall rule: Allow or block network traffic by address or port.':
  tools: ["network.set_acl: Permits or denies inbound or outbound connections for an IP range and port in a security group."]
  requests: ["Open port 443 on the web server", "can you block the IP that keeps hammering us?", "SSH should only be reachable from the office network", "Allow 198.51.100.0/24 to port 5432 in sg-0b12fe"]
  follow_ups: ["block that IP", "close that port again"]
'renew certificate: Issue or renew a TLS certificate for a domain.':
  tools: ["tls.reissue_cert: Obtains a fresh SSL cert for a hostname through ACME and returns the new expiry date."]
  requests: ["Renew the SSL cert for our site", "Could you get a Let's Encrypt certificate for the new subdomain?", "Browsers are warning that our HTTPS has expired", "Reissue the TLS cert for api.example.net"]
  follow_ups: ["renew the expiring ones", "get a cert for that domain too"]
'encrypt file: Encrypt a file or text with a key or passphrase.':
  tools: ["crypto.seal_data: Locks a document or string using AES or a PGP public key and returns the ciphertext."]
  requests: ["Encrypt my tax return with a passphrase", "can you PGP this message using Noor's public key?", "Nobody should be able to read this folder's archive without the key", "Encrypt payroll_2025.xlsx with key 0xA41F9C"]
  follow_ups: ["encrypt it first", "lock that with a passphrase"]
'decrypt file: Decrypt an encrypted file or message.':
  tools: ["crypto.unseal_data: Recovers the plaintext of .gpg, .age or .enc content given the matching key or passphrase."]
  requests: ["Decrypt the file Hannah sent me", "Can you unlock this PGP message with my private key?", "My archive is just ciphertext, I have the passphrase and need to read it", "Decrypt records.tar.gpg using my work key"]
  follow_ups: ["now decrypt it", "unlock the other one, same key"]
'redact personal data: Detect and mask personal information in text or data.':
  tools: ["privacy.mask_pii: Finds names, phone numbers, addresses and ID numbers in content and replaces them with placeholders."]
  requests: ["Redact the personal details from this transcript", "could you black out names and phone numbers in the report?", "This dataset is going to a vendor and no customer should be identifiable in it", "Mask the PII in support_chats.csv"]
  follow_ups: ["anonymise that", "hide the emails in it too"]
'erase personal data: Process a request to delete all data held about a person.':
  tools: ["privacy.forget_subject: Fulfils a GDPR or CCPA erasure request by purging an individual's information across connected systems."]
  requests: ["Process this customer's right-to-be-forgotten request", "Can you wipe everything we hold on Julia Brandt under GDPR?", "A former user wrote in demanding we keep nothing about him anywhere", "Run erasure request DSR-2207 for k.ito@example.com"]
  follow_ups: ["erase all her data", "forget that person everywhere"]
'generate password: Generate a strong random password.':
  tools: ["vault.make_secret: Produces a hard-to-guess string or passphrase with the requested length and character classes."]
  requests: ["Generate a strong password", "can I have a random 20 character password with symbols?", "I'm signing up for a new bank account and need something uncrackable to log in with", "Make a 32-char password for the svc-backup@acme.example login"]
  follow_ups: ["another one without symbols", "make it longer, 24 characters"]
