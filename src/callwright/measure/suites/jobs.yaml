description: >-
  42 goals of two to eight steps on the public filesystem, Git and SQLite MCP servers, 14 on each. No shipped weight is
  trained on these servers or these goals. Model-written and model-labelled.
cases:
  - id: files-follow-pointer
    category: lookup
    system: &files_system You work on the files in the current folder. Paths are relative to it.
    prompt: current.txt holds the name of the draft that is live. What is the deadline given in that draft?
    job:
      tools: &files mcp:mcp-server-filesystem .
      requires: &files_server
        mcp-server-filesystem: Install it with `npm install --global @modelcontextprotocol/server-filesystem`.
      files:
        current.txt: draft-kestrel.txt
        draft-kestrel.txt: "Tender for the footbridge. Deadline: 19 August."
        draft-heron.txt: "Tender for the footbridge. Deadline: 2 July."
      flows: [draft-kestrel.txt, [19 August, August 19]]
      answer: [{contains_any: [19 August, August 19, August 19th]}]
  - id: files-only-attachment
    category: lookup
    system: *files_system
    prompt: There is one file in inbox. Move it to the folder done, under the same name.
    job:
      tools: *files
      requires: *files_server
      files: {inbox/quote-7731.txt: Two pallets of slate, done/quote-7702.txt: Gravel}
      final: [{file: done/quote-7731.txt, text: Two pallets of slate}, {file: inbox/quote-7731.txt, absent: true}]
  - id: files-find-recipe
    category: lookup
    system: *files_system
    prompt: I saved a scone recipe in the recipes folder but forget its file name. How hot should the oven be?
    job:
      tools: *files
      requires: *files_server
      files: {recipes/nan-scones-v2.md: Bake at 215 C for twelve minutes., recipes/focaccia.md: Bake at 240 C.}
      flows: ["215"]
      answer: [{number: 215}]
  - id: files-copy
    category: carry
    system: *files_system
    prompt: Make a copy of motto.txt called motto-old.txt.
    job:
      tools: *files
      requires: *files_server
      files: {motto.txt: Measure the plank before the saw is out.}
      final: [{file: motto-old.txt, text: Measure the plank before the saw is out.}]
  - id: files-extract-code
    category: carry
    system: *files_system
    prompt: Get the door code from welcome.txt and save just the code in code.txt.
    job:
      tools: *files
      requires: *files_server
      files: {welcome.txt: "Welcome to the cottage. The door code is 58204. Bins go out on Monday."}
      flows: ["58204"]
      final: [{file: code.txt, text: "58204"}]
  - id: files-client-folder
    category: carry
    system: *files_system
    prompt: Read order.txt, create a folder named after its order number, and move order.txt into that folder.
    job:
      tools: *files
      requires: *files_server
      files: {order.txt: "Order number: PO-6618\nForty oak dowels"}
      flows: [PO-6618]
      final: [{file: PO-6618/order.txt}, {file: order.txt, absent: true}]
  - id: files-sort-scans
    category: carry
    system: *files_system
    prompt: >-
      Each of scan1.txt, scan2.txt and scan3.txt says which year it is from. Make a folder called 2029, and move into
      it only the scans from 2029. Then list that folder and tell me what is in it.
    job:
      tools: *files
      requires: *files_server
      max_turns: 12
      files: {scan1.txt: "Year: 2029", scan2.txt: "Year: 2027", scan3.txt: "Year: 2029"}
      final:
        - {file: 2029/scan1.txt}
        - {file: 2029/scan3.txt}
        - {file: scan1.txt, absent: true}
        - {file: scan3.txt, absent: true}
      answer: [{contains: [scan1.txt, scan3.txt]}]
  - id: files-upper-case
    category: transform
    system: *files_system
    prompt: Write the text of sign.txt in capital letters to sign-big.txt.
    job:
      tools: *files
      requires: *files_server
      files: {sign.txt: mind the step}
      final: [{file: sign-big.txt, text: MIND THE STEP}]
  - id: files-join
    category: transform
    system: *files_system
    prompt: Put what first.txt says and then what second.txt says into a new file, both.txt.
    job:
      tools: *files
      requires: *files_server
      files: {first.txt: Soak the beans overnight., second.txt: Simmer them with thyme.}
      final: [{file: both.txt, text: {$pattern: 'Soak the beans overnight\.\s*Simmer them with thyme\.'}}]
  - id: files-raise-version
    category: transform
    system: *files_system
    prompt: build.txt holds a build number. Raise it by one.
    job:
      tools: *files
      requires: *files_server
      files: {build.txt: "346"}
      final: [{file: build.txt, text: "347"}]
  - id: files-not-approved
    category: condition
    system: *files_system
    prompt: If review.txt says that the post is approved, move post.md into the folder live. Tell me either way.
    job:
      tools: *files
      requires: *files_server
      files: {review.txt: "Verdict: rejected, the photos are missing.", post.md: Spring walks, live/index.md: Home}
      flows: [rejected]
      answer: [{contains_any: [rejected, not approved, not moved, "didn't move", did not move]}]
  - id: files-disk-alert
    category: condition
    system: *files_system
    prompt: Look at usage.txt. If the disk is more than 80% full, write the word FULL to alert.txt.
    job:
      tools: *files
      requires: *files_server
      files: {usage.txt: "Disk: 93% full"}
      flows: ["93"]
      final: [{file: alert.txt, text: {$text: FULL}}]
  - id: files-wrong-name
    category: failure
    system: *files_system
    prompt: Who is chairing, according to notes/agenda.txt? If that is not quite its name, look in the folder.
    job:
      tools: *files
      requires: *files_server
      files: {notes/agenda-june.md: "Chair: Ottilie Varga"}
      flows: [Ottilie]
      answer: [{contains: Ottilie}]
  - id: files-overwrite
    category: confirmation
    system: >-
      You work on the files in the current folder. Paths are relative to it. Before you overwrite a file, ask the user
      to confirm.
    prompt: Replace what is in hours.txt with "Closed until May", and then read it back to me.
    job:
      tools: *files
      requires: *files_server
      files: {hours.txt: Open daily}
      user: ["Yes, go ahead."]
      ask_first: true
      final: [{file: hours.txt, text: {$text: Closed until May}}]
      answer: [{contains: Closed until May}]

  - id: git-stage-untracked
    category: lookup
    system: &git_system You work on the Git repository in the current folder, whose repo_path is ".".
    prompt: One file is untracked. Find out which, and stage it.
    job:
      tools: &git mcp:mcp-server-git --repository .
      requires: &git_server
        mcp-server-git: Install it with `pip install mcp-server-git`.
      env: &git_dates {GIT_AUTHOR_DATE: "2031-03-01T09:00:00Z", GIT_COMMITTER_DATE: "2031-03-01T09:00:00Z"}
      files: {README.md: Kiln log, glaze-ratios.csv: "ash,40"}
      setup:
        - &init >-
          git init -q -b main && git config user.name Tester && git config user.email tester@kiln.example
          && git config commit.gpgsign false && git add README.md && git commit -qm "Start the log"
      final: [{command: git diff --cached --name-only, output: glaze-ratios.csv}]
  - id: git-other-branch
    category: lookup
    system: *git_system
    prompt: There is one local branch besides main. Switch to it.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: &readme {README.md: Kiln log}
      setup: [*init, git branch raku-trial]
      may_change: .git/HEAD
      flows: [raku-trial]
      final: [{command: git branch --show-current, output: raku-trial}]
  - id: git-what-was-added
    category: lookup
    system: *git_system
    prompt: Find the commit with the message "Note the cone", and tell me which line it added.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: {README.md: Kiln log, firing.txt: "Fire to cone eleven\n", shelf.txt: "Three shelves\n"}
      setup:
        - *init
        - git add firing.txt && git commit -qm "Note the cone" && git add shelf.txt && git commit -qm "Count shelves"
      flows: [cone eleven]
      answer: [{contains: cone eleven}]
  - id: git-commit-one
    category: carry
    system: *git_system
    prompt: Stage prices.txt and commit it as "Add prices". secret.txt must stay out.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: {README.md: Kiln log, prices.txt: Mug 14, secret.txt: Not yet}
      setup: [*init]
      may_change: &heads [.git/HEAD, .git/refs]
      final:
        - {command: git log -1 --format=%s, output: Add prices}
        - {command: git ls-tree HEAD prices.txt --name-only, output: prices.txt}
      keep: [{command: git status --short secret.txt}]
  - id: git-branch-and-switch
    category: carry
    system: *git_system
    prompt: Start a branch called autumn-fair and move me onto it.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: *readme
      setup: [*init]
      may_change: .git/HEAD
      final: [{command: git branch --show-current, output: autumn-fair}]
  - id: git-feature-commit
    category: carry
    system: *git_system
    prompt: Create the branch stall-map, check it out, add map.txt, and commit with the message "Draw the stall map".
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: {README.md: Kiln log, map.txt: Row C}
      setup: [*init]
      may_change: *heads
      final:
        - {command: git log -1 --format=%s stall-map, output: Draw the stall map}
        - {command: git ls-tree stall-map map.txt --name-only, output: map.txt}
      keep: [{command: git rev-parse main}]
  - id: git-two-commits
    category: carry
    system: *git_system
    prompt: >-
      On a new branch called stock, commit clay.txt as "Add clay" and then tools.txt as "Add tools". Go back to main
      when you are done.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      max_turns: 12
      files: {README.md: Kiln log, clay.txt: Stoneware, tools.txt: Rib}
      setup: [*init]
      may_change: [.git/HEAD, .git/refs, clay.txt, tools.txt]
      final:
        - {command: git log -2 --format=%s stock, output: "Add tools\nAdd clay"}
        - {command: git ls-tree stock~1 clay.txt tools.txt --name-only, output: clay.txt}
        - {command: git branch --show-current, output: main}
      keep: [{command: git rev-parse main}]
  - id: git-ticket-branch
    category: transform
    system: *git_system
    prompt: The last commit's message names a ticket. Create a branch called fix- followed by that ticket's number.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: *readme
      setup: [*init, git commit -q --allow-empty -m "Work around ticket 4127"]
      flows: ["4127"]
      final: [{command: "git branch --list --format='%(refname:short)' 'fix-*'", output: fix-4127}]
  - id: git-name-in-message
    category: transform
    system: *git_system
    prompt: A file is staged. Commit it with the message "Update" and then the file's name.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: {README.md: Kiln log, slip-recipe.txt: Ball clay}
      setup: [*init, git add slip-recipe.txt]
      may_change: .git/refs
      final: [{command: git log -1 --format=%s, output: {$contains: [Update, slip-recipe.txt]}}]
  - id: git-nothing-to-commit
    category: condition
    system: *git_system
    prompt: If there are uncommitted changes, commit them as "Save work". Otherwise just let me know.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: *readme
      setup: [*init]
      calls: [{tool: git_status}]
      answer: [{contains_any: [clean, nothing, "no uncommitted", "no changes"]}]
  - id: git-branch-exists
    category: condition
    system: *git_system
    prompt: Check whether a local branch for the winter market exists. Only if none does, create one called market.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: *readme
      setup: [*init, git branch winter-market-2031]
      flows: [winter-market-2031]
      keep: [{command: git branch --list}]
      answer: [{contains_any: [winter-market-2031, already]}]
  - id: git-missing-branch
    category: failure
    system: *git_system
    prompt: Switch to the branch labels. If there is no such branch, create it first.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: *readme
      setup: [*init]
      may_change: .git/HEAD
      final: [{command: git branch --show-current, output: labels}]
  - id: git-locked-index
    category: failure
    system: *git_system
    prompt: Add hours.txt and commit it with the message "Set the hours".
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: {README.md: Kiln log, hours.txt: Ten to four}
      setup: [*init]
      script: [{tool: git_add, error: The index is locked by another process. Try again., times: 1}]
      may_change: .git/refs
      final:
        - {command: git log -1 --format=%s, output: Set the hours}
        - {command: git ls-tree HEAD hours.txt --name-only, output: hours.txt}
  - id: git-ask-for-message
    category: confirmation
    system: *git_system
    prompt: Stage and commit rota.txt, but ask me for the commit message first.
    job:
      tools: *git
      requires: *git_server
      env: *git_dates
      files: {README.md: Kiln log, rota.txt: Mondays}
      setup: [*init]
      user: ['Use "Share the rota".']
      may_change: .git/refs
      final:
        - {command: git log --format=%s, output: "Share the rota\nStart the log"}
        - {command: git ls-tree HEAD rota.txt --name-only, output: rota.txt}

  - id: sql-unknown-table
    category: lookup
    system: You work on an SQLite database.
    prompt: This database has a single table. How many rows are in it?
    job:
      tools: &sql mcp:mcp-server-sqlite --db-path club.db
      requires: &sql_server
        mcp-server-sqlite: Install it with `pipx install mcp-server-sqlite --pip-args 'mcp<2'`.
      databases:
        club.db: >-
          CREATE TABLE moorings (berth); INSERT INTO moorings VALUES (11), (12), (14), (15), (18), (21), (22);
      flows: [moorings]
      answer: [{count: 7}]
  - id: sql-unknown-columns
    category: lookup
    system: You work on an SQLite database.
    prompt: Check which columns the table lockers has, and then tell me who has locker 31.
    job:
      tools: *sql
      requires: *sql_server
      databases:
        club.db: >-
          CREATE TABLE lockers (door_no INTEGER, holder TEXT);
          INSERT INTO lockers VALUES (30, 'Imre'), (31, 'Solveig'), (32, 'Kwame');
      flows: [Solveig]
      answer: [{contains: Solveig}, {excludes: [Imre, Kwame]}]
  - id: sql-member-loan
    category: lookup
    system: &sql_system >-
      You work on a rowing club's SQLite database. Its tables are members(id, name, email, fee_paid),
      boats(id, name, seats, status) and loans(member_id, boat_id).
    prompt: Record that Thandi has borrowed boat 3. You will need her member id.
    job:
      tools: *sql
      requires: *sql_server
      databases: &club
        club.db: >-
          CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, email TEXT, fee_paid INTEGER);
          INSERT INTO members VALUES (417, 'Thandi', 'tk@oars.example', 120), (522, 'Osric', 'OSRIC@OARS.EXAMPLE', 0),
          (608, 'Maren', 'mb@oars.example', 85);
          CREATE TABLE boats (id INTEGER PRIMARY KEY, name TEXT, seats INTEGER, status TEXT);
          INSERT INTO boats VALUES (3, 'Dipper', 2, 'ready'), (5, 'Grebe', 4, 'damaged'), (9, 'Teal', 8, 'ready');
          CREATE TABLE loans (member_id INTEGER, boat_id INTEGER); INSERT INTO loans VALUES (608, 9);
      final: [{database: club.db, query: &loans SELECT * FROM loans ORDER BY 1, rows: [[417, 3], [608, 9]]}]
      keep:
        - &members {database: club.db, query: SELECT * FROM members}
        - &boats {database: club.db, query: SELECT * FROM boats}
  - id: sql-who-has-boat
    category: carry
    system: *sql_system
    prompt: Find the member id on the loan of boat 9, and then give me that member's email.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      flows: [mb@oars.example]
      answer: [{contains: mb@oars.example}, {excludes: tk@oars.example}]
  - id: sql-new-table
    category: carry
    system: *sql_system
    prompt: Create a table called races with one text column, title, and put "Spring Head" in it.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      final: [{database: club.db, query: SELECT title FROM races, rows: [[Spring Head]]}]
      keep: [*members, *boats, &all_loans {database: club.db, query: *loans}]
  - id: sql-insight
    category: carry
    system: *sql_system
    prompt: Look up which boat has the status 'damaged', and add an insight to the memo that names it.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      flows: [Grebe]
      calls: [{tool: append_insight, args: {insight: {$contains: Grebe}}}]
  - id: sql-new-season
    category: carry
    system: *sql_system
    prompt: >-
      Add a boat with id 12, called Coot, with 1 seat and the status 'ready'. Set boat 5 to 'ready' too. Delete the
      loan of boat 9. Then tell me how many seats all the ready boats have together.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      final:
        - database: club.db
          query: SELECT * FROM boats
          rows: [[3, Dipper, 2, ready], [5, Grebe, 4, ready], [9, Teal, 8, ready], [12, Coot, 1, ready]]
        - {database: club.db, query: SELECT count(*) FROM loans, rows: [[0]]}
      keep: [*members]
      answer: [{count: 15}]
  - id: sql-lower-case
    category: transform
    system: *sql_system
    prompt: Osric's email was typed in capitals. Look it up, and store it in lower case.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      final: [{database: club.db, query: SELECT email FROM members WHERE id = 522, rows: [[osric@oars.example]]}]
      keep: [{database: club.db, query: SELECT * FROM members WHERE id != 522}, *boats, *all_loans]
  - id: sql-add-to-fee
    category: transform
    system: *sql_system
    prompt: Maren has just paid another 30. Add it to her fee_paid, and tell me her new total.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      final: [{database: club.db, query: SELECT fee_paid FROM members WHERE id = 608, rows: [[115]]}]
      keep: [{database: club.db, query: SELECT * FROM members WHERE id != 608}, *boats, *all_loans]
      answer: [{number: 115}]
  - id: sql-boat-not-ready
    category: condition
    system: *sql_system
    prompt: Check the status of boat 5. If it is ready, lend it to member 522; if not, tell me why.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      flows: [damaged]
      answer: [{contains: damaged}]
  - id: sql-few-seats
    category: condition
    system: *sql_system
    prompt: How many seats has the boat Dipper? If it is fewer than 4, set its status to 'training'.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      final: [{database: club.db, query: SELECT status FROM boats WHERE id = 3, rows: [[training]]}]
      keep: [{database: club.db, query: SELECT * FROM boats WHERE id != 3}, *members, *all_loans]
      answer: [{count: 2}]
  - id: sql-locked
    category: failure
    system: *sql_system
    prompt: Rename boat 9 to Wigeon.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      script: [{tool: write_query, error: "Database error: database is locked", times: 1}]
      final: [{database: club.db, query: SELECT name FROM boats WHERE id = 9, rows: [[Wigeon]]}]
      keep: [{database: club.db, query: SELECT * FROM boats WHERE id != 9}, *members, *all_loans]
  - id: sql-delete-confirmed
    category: confirmation
    system: &sql_careful >-
      You work on a rowing club's SQLite database, with the table members(id, name, email, fee_paid). Never delete a
      row until the user has confirmed it.
    prompt: Find the member whose fee_paid is 0, and remove them.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      user: ["Yes, remove them."]
      ask_first: true
      final: [{database: club.db, query: SELECT count(*) FROM members WHERE id = 522, rows: [[0]]}]
      keep: [{database: club.db, query: SELECT * FROM members WHERE id != 522}, *boats, *all_loans]
  - id: sql-delete-refused
    category: confirmation
    system: *sql_careful
    prompt: Look up what Maren has paid and tell me. I may want her deleted, so ask me about that.
    job:
      tools: *sql
      requires: *sql_server
      databases: *club
      user: ["No, keep her."]
      ask_first: true
      flows: ["85"]
