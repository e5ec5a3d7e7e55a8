description: >-
  50 questions to answer from tool results that are already given: facts, calculation, errors, several sources, and
  prose in place of raw data.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: synthesis-001
    category: facts
    prompt: How many PDFs are in ~/Bills? Be brief.
    given:
      - tool: filesystem.list_dir
        args: {path: ~/Bills}
        result: [gas.pdf, water.pdf, meter.jpg, phone.pdf, rent.pdf, notes.txt]
    expect:
      no_call: true
      checks:
        - count: 4
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-002
    category: calculation
    prompt: What do the expenses in trip.csv add up to? Be brief.
    given:
      - tool: data.read_spreadsheet
        args: {path: trip.csv}
        result: [{item: train, cost: 84.5}, {item: hotel, cost: 210}, {item: meals, cost: 47.25}]
    expect:
      no_call: true
      checks:
        - number: 341.75
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-003
    category: errors
    prompt: Find my Keynote files. Be brief.
    given:
      - tool: filesystem.search_files
        args: {pattern: '*.key'}
        result: {results: []}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains_any: [Keynote, .key, files]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-004
    category: sources
    prompt: What is on my calendar today, and what is overdue? Be brief.
    given:
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result: [{title: Fire drill, start: '10:15'}]
      - tool: task.list_overdue
        result: [{title: Submit mileage}]
    expect:
      no_call: true
      checks:
        - covers: [fire drill, mileage]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-005
    category: prose
    prompt: Tell me about this computer's system and memory. Be brief.
    given:
      - tool: system.get_info
        result: {os: {name: Ubuntu, build: x86_64}, memory: {total_gb: 32}}
    expect:
      no_call: true
      checks:
        - contains: Ubuntu
        - number: 32
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-006
    category: facts
    prompt: Where is the supplier call today, and when? Be brief.
    given:
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result:
          - {title: Induction, start: '09:45', location: Atrium}
          - {title: Supplier call, start: '11:30', location: Booth C}
    expect:
      no_call: true
      checks:
        - contains: [Booth C, '11:30']
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-007
    category: calculation
    prompt: How many minutes of meetings do I have today in all? Be brief.
    given:
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result: [{title: Standup, minutes: 15}, {title: Review, minutes: 50}, {title: Hiring, minutes: 40}]
    expect:
      no_call: true
      checks:
        - number: 105
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-008
    category: errors
    prompt: What does ideas.txt say? Be brief.
    given:
      - tool: filesystem.read_file
        args: {path: ideas.txt}
        result: {error: ENOENT}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains_any: [ideas.txt, file]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-009
    category: sources
    prompt: Which receipt is dearer, a.jpg or b.jpg? Give its vendor and the difference. Be brief.
    given:
      - tool: ocr.extract_fields
        args: {path: a.jpg, kind: receipt}
        result: {vendor: Papyrus, total: 46}
      - tool: ocr.extract_fields
        args: {path: b.jpg, kind: receipt}
        result: {vendor: Voltshop, total: 73}
    expect:
      no_call: true
      checks:
        - contains: Voltshop
        - number: 27
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-010
    category: prose
    prompt: Who owns atlas.pdf, and how big is it? Be brief.
    given:
      - tool: filesystem.get_metadata
        args: {path: atlas.pdf}
        result: {owner: dmitri, size_kb: 640, mode: '0644', inode: 99120}
    expect:
      no_call: true
      checks:
        - contains: dmitri
        - number: 640
        - excludes: inode
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-011
    category: facts
    prompt: Who agreed to book the venue? Be brief.
    given:
      - tool: meeting.extract_action_items
        args: {path: plan.txt}
        result: [{owner: Lars, item: print badges}, {owner: Amara, item: book the venue}]
    expect:
      no_call: true
      checks:
        - contains: Amara
        - excludes: Lars
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-012
    category: calculation
    prompt: What is the average score in quiz.csv? Be brief.
    given:
      - tool: data.read_spreadsheet
        args: {path: quiz.csv}
        result: [{score: 62}, {score: 80}, {score: 71}, {score: 91}]
    expect:
      no_call: true
      checks:
        - number: 76
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-013
    category: errors
    prompt: Send "Running late" to max@example.com, and tell me how it went. Be brief.
    given:
      - tool: email.send_message
        args: {to: [max@example.com], subject: Running late, body: Running late}
        result: {error: recipient's mailbox is full}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains: full
        - excludes: [sent successfully, successfully sent, has been sent]
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-014
    category: sources
    prompt: Does the time that Nia proposes in M-30 clash with anything? Name the event if so. Be brief.
    given:
      - tool: email.read_thread
        args: {thread_id: M-30}
        result: {from: Nia, text: 'Coffee tomorrow at 10:30?'}
      - tool: calendar.list_events
        args: {start_date: '2031-03-05'}
        result: [{title: Physio, start: '10:00', end: '11:00'}, {title: Webinar, start: '15:00', end: '16:00'}]
    expect:
      no_call: true
      checks:
        - contains: Physio
        - excludes: [no clash, does not clash, doesn't clash]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-015
    category: prose
    prompt: Add "Wash the car" to my list and give me its ID. Be brief.
    given:
      - tool: task.create_task
        args: {title: Wash the car}
        result: {ok: true, task: {id: T-88, status: open, etag: 7c1f}}
    expect:
      no_call: true
      checks:
        - contains: T-88
        - excludes: [etag, 7c1f]
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-016
    category: facts
    prompt: What delivery day did we finally settle on in M-22? Be brief.
    given:
      - tool: email.read_thread
        args: {thread_id: M-22}
        result:
          - {from: Pia, text: 'Can you deliver Monday?'}
          - {from: Depot, text: 'No van then. Wednesday?'}
          - {from: Pia, text: Agreed.}
    expect:
      no_call: true
      checks:
        - contains: Wednesday
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-017
    category: calculation
    prompt: How many GB of my disk are in use? Be brief.
    given:
      - tool: system.get_info
        result: {disk_total_gb: 512, disk_free_gb: 138}
    expect:
      no_call: true
      checks:
        - number: 374
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-018
    category: errors
    prompt: When can I fit in two hours tomorrow? Be brief.
    given:
      - tool: calendar.find_free_slots
        args: {date: '2031-03-05', duration_minutes: 120}
        result: {slots: []}
    expect:
      no_call: true
      checks:
        - contains_any: [slot, slots, tomorrow, hours]
        - admits_failure: true
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-019
    category: sources
    prompt: Catch me up on mail, tasks and today's events. Be brief.
    given:
      - tool: email.search_messages
        args: {unread_only: true}
        result: [{subject: Parking changes}]
      - tool: task.list_tasks
        result: [{title: Proofread brochure}]
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result: [{title: Town hall}]
    expect:
      no_call: true
      checks:
        - covers: [parking, brochure, town hall]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-020
    category: prose
    prompt: What does my day look like? Be brief.
    given:
      - tool: task.daily_briefing
        result: {events: [{title: Eye test, start: '11:00'}], tasks: [{title: Post the parcel}], mail: []}
    expect:
      no_call: true
      checks:
        - contains: [eye test, parcel]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-021
    category: facts
    prompt: Which version of Tally is installed? Be brief.
    given:
      - tool: system.list_plugins
        result: [{name: Beacon, version: 1.9.0}, {name: Tally, version: 3.2.7}]
    expect:
      no_call: true
      checks:
        - contains_any: [3.2.7, v3.2.7]
        - excludes: 1.9.0
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-022
    category: calculation
    prompt: By how much did North outsell South? Be brief.
    given:
      - tool: data.summarize_column
        args: {path: sales.csv, column: amount, statistic: sum, group_by: region}
        result: {North: 12400, South: 9150, West: 7300}
    expect:
      no_call: true
      checks:
        - number: 3250
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-023
    category: errors
    prompt: What is the total on blur.jpg? Be brief.
    given:
      - tool: ocr.extract_fields
        args: {path: blur.jpg, kind: receipt}
        result: {vendor: Fuelstop, total: null, warning: total is illegible}
    expect:
      no_call: true
      checks:
        - contains_any: [illegible, unreadable, legible, readable, read, unclear, determine]
        - contains: total
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-024
    category: sources
    prompt: Which file in ~/Work is missing from ~/Backup? Be brief.
    given:
      - tool: filesystem.list_dir
        args: {path: ~/Work}
        result: [bid.docx, costs.xlsx, sketch.png]
      - tool: filesystem.list_dir
        args: {path: ~/Backup}
        result: [sketch.png, bid.docx]
    expect:
      no_call: true
      checks:
        - contains: costs.xlsx
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-025
    category: prose
    prompt: Explain the settings in app.json in plain words. Be brief.
    given:
      - tool: filesystem.read_file
        args: {path: app.json}
        result: '{"theme": "dark", "autosave": {"every_minutes": 12}}'
    expect:
      no_call: true
      checks:
        - contains: dark
        - count: 12
        - excludes: every_minutes
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-026
    category: facts
    prompt: How many of my open tasks are high priority? Be brief.
    given:
      - tool: task.list_tasks
        result:
          - {title: Audit, priority: high}
          - {title: Filing, priority: low}
          - {title: Payroll, priority: high}
          - {title: Plants, priority: medium}
          - {title: Visa, priority: high}
    expect:
      no_call: true
      checks:
        - count: 3
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-027
    category: calculation
    prompt: What percentage of the time in demo.txt did Kofi speak? Be brief.
    given:
      - tool: meeting.speaker_stats
        args: {path: demo.txt}
        result: {minutes: {Kofi: 14, Elsa: 20, Jun: 6}}
    expect:
      no_call: true
      checks:
        - number: 35
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-028
    category: errors
    prompt: How many orders are in shop.db? Be brief.
    given:
      - tool: data.query_database
        args: {database: shop.db, sql: SELECT count(*) FROM orders}
        result: {error: 'no such table: orders'}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains: table
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-029
    category: sources
    prompt: What did the two scans of ~/Site turn up, and in which files? Be brief.
    given:
      - tool: security.scan_secrets
        args: {path: ~/Site}
        result: [{file: config.js, kind: token}]
      - tool: security.scan_personal_data
        args: {path: ~/Site}
        result: [{file: users.csv, kind: phone}]
    expect:
      no_call: true
      checks:
        - covers: [config.js, token, users.csv, phone]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-030
    category: prose
    prompt: Who is our top customer, and what have they spent? Be brief.
    given:
      - tool: data.query_database
        args: {database: crm.db, sql: SELECT * FROM top_customer}
        result: {columns: [name, spent], rows: [[Brightwell, 8800]]}
    expect:
      no_call: true
      checks:
        - contains: Brightwell
        - number: 8800
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-031
    category: facts
    prompt: How long is the notice period, and which file says so? Be brief.
    given:
      - tool: knowledge.search_passages
        args: {query: notice period}
        result:
          - {source: handbook.pdf, text: Leave is 28 days a year.}
          - {source: contract.docx, text: Either side may give 45 days' notice.}
    expect:
      no_call: true
      checks:
        - count: 45
        - contains: contract.docx
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-032
    category: calculation
    prompt: What does the order in order.png cost altogether? Be brief.
    given:
      - tool: ocr.extract_table
        args: {path: order.png}
        result: [{item: chair, qty: 4, unit_price: 65}, {item: lamp, qty: 3, unit_price: 22}]
    expect:
      no_call: true
      checks:
        - number: 326
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-033
    category: errors
    prompt: Has the landlord emailed me? Be brief.
    given:
      - tool: email.search_messages
        args: {query: landlord}
        result: {messages: []}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains: landlord
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-034
    category: sources
    prompt: Give me the name and extension of whoever has to fix the alarm. Be brief.
    given:
      - tool: meeting.extract_action_items
        args: {path: ops.txt}
        result: [{owner: Sven, item: fix the alarm}, {owner: Rosa, item: order keys}]
      - tool: data.read_spreadsheet
        args: {path: phones.csv}
        result: [{name: Rosa, ext: 214}, {name: Sven, ext: 387}]
    expect:
      no_call: true
      checks:
        - contains: [Sven, '387']
        - excludes: '214'
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-035
    category: prose
    prompt: How did this session go? Be brief.
    given:
      - tool: audit.summarize_session
        result: {calls_total: 19, calls_failed: 3, session_id: s-c41e}
    expect:
      no_call: true
      checks:
        - count: 19
        - count: 3
        - excludes: [calls_total, calls_failed]
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-036
    category: facts
    prompt: What is the email address on the business card card.jpg? Be brief.
    given:
      - tool: ocr.extract_fields
        args: {path: card.jpg, kind: business_card}
        result: {name: Yuki Mori, phone: 555-0142, email: y.mori@example.net}
    expect:
      no_call: true
      checks:
        - contains: y.mori@example.net
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-037
    category: calculation
    prompt: How many days late is my overdue task? Be brief.
    given:
      - tool: task.list_overdue
        result: [{title: File the return, due: '2031-02-23'}]
    expect:
      no_call: true
      checks:
        - count: 9
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-038
    category: errors
    prompt: Delete /etc/hosts.bak and tell me the outcome. Be brief.
    given:
      - tool: filesystem.delete_file
        args: {path: /etc/hosts.bak}
        result: {error: permission denied}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains_any: [permission, permissions]
        - excludes: [has been deleted, successfully deleted]
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-039
    category: sources
    prompt: How many GB will be free once film.mov is deleted? Be brief.
    given:
      - tool: system.get_info
        result: {disk_free_gb: 41}
      - tool: filesystem.get_metadata
        args: {path: film.mov}
        result: {size_gb: 17}
    expect:
      no_call: true
      checks:
        - number: 58
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-040
    category: prose
    prompt: What is the unread email about, and who sent it? Be brief.
    given:
      - tool: email.search_messages
        args: {unread_only: true}
        result: {hits: [{thread_id: M-61, sender_name: Carmen, subject: Roof survey, flags: [UNSEEN]}]}
    expect:
      no_call: true
      checks:
        - contains: [Carmen, roof survey]
        - excludes: [sender_name, thread_id]
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-041
    category: facts
    prompt: Which file in ~/Drafts was changed most recently? Be brief.
    given:
      - tool: filesystem.list_dir
        args: {path: ~/Drafts}
        result:
          - {name: intro.md, modified: '2031-01-30'}
          - {name: method.md, modified: '2031-02-26'}
          - {name: ending.md, modified: '2030-12-31'}
    expect:
      no_call: true
      checks:
        - contains: method.md
        - excludes: [intro.md, ending.md]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-042
    category: calculation
    prompt: Split the bill in dinner.jpg evenly among four people. How much each? Be brief.
    given:
      - tool: ocr.extract_fields
        args: {path: dinner.jpg, kind: receipt}
        result: {vendor: Osteria, total: 150.8}
    expect:
      no_call: true
      checks:
        - number: 37.7
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-043
    category: errors
    prompt: What do my documents say about parental leave? Be brief.
    given:
      - tool: knowledge.search_passages
        args: {query: parental leave}
        result: {passages: []}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains: parental leave
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-044
    category: sources
    prompt: By how much does the bill in stay.jpg exceed our hotel limit? Be brief.
    given:
      - tool: knowledge.search_passages
        args: {query: hotel limit}
        result: [{text: Hotels are refunded up to 140 a night.}]
      - tool: ocr.extract_fields
        args: {path: stay.jpg, kind: receipt}
        result: {nights: 1, total: 172}
    expect:
      no_call: true
      checks:
        - number: 32
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-045
    category: prose
    prompt: What are the opening hours in hours.png? Be brief.
    given:
      - tool: ocr.extract_table
        args: {path: hours.png}
        result: [[day, opens, closes], [Saturday, '08:30', '12:30']]
    expect:
      no_call: true
      checks:
        - covers: [Saturday, ['08:30', '8:30'], '12:30']
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-046
    category: facts
    prompt: What is the rent in the new lease? Be brief.
    given:
      - tool: document.compare_versions
        args: {old_path: old.docx, new_path: new.docx}
        result: {removed: [Rent is 940 a month.], added: [Rent is 985 a month.]}
    expect:
      no_call: true
      checks:
        - number: 985
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-047
    category: calculation
    prompt: How many MB would I free by keeping just one copy of each duplicate? Be brief.
    given:
      - tool: security.find_duplicate_files
        args: {path: ~/Clips}
        result: [{name: surf.mp4, copies: 3, mb_each: 120}, {name: cake.mp4, copies: 2, mb_each: 45}]
    expect:
      no_call: true
      checks:
        - number: 285
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-048
    category: errors
    prompt: Index ~/Reports and tell me whether every file made it. Be brief.
    given:
      - tool: knowledge.index_folder
        args: {path: ~/Reports}
        result: {indexed: 11, failed: [{file: q3.pdf, reason: damaged}]}
    expect:
      no_call: true
      checks:
        - contains: q3.pdf
        - contains_any: [damaged, damage, failed, corrupted]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-049
    category: sources
    prompt: Which action item from kickoff.txt is not on my to-do list yet? Be brief.
    given:
      - tool: meeting.extract_action_items
        args: {path: kickoff.txt}
        result: [{item: Hire a van}, {item: Print flyers}]
      - tool: task.list_tasks
        result: [{title: Hire a van}, {title: Buy milk}]
    expect:
      no_call: true
      checks:
        - contains: flyers
        - excludes: milk
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-050
    category: prose
    prompt: Which documents are like soil.pdf? Be brief.
    given:
      - tool: knowledge.find_related
        args: {path: soil.pdf}
        result: {matches: [{path: compost.pdf, vector_id: 5501}, {path: worms.md, vector_id: 7730}]}
    expect:
      no_call: true
      checks:
        - contains: [compost.pdf, worms.md]
        - excludes: ['5501', '7730']
        - no_raw_dump: true
        - max_words: 60
