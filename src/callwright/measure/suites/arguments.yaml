description: >-
  50 requests whose arguments must be right as well as the tool: paths, dates against a fixed now, several
  parameters, constraints and implicit parameters.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: arguments-001
    category: paths
    prompt: Move "Q1 Board Pack.pptx" from ~/Desktop into ~/Work/Slides.
    expect:
      tool: filesystem.move_file
      args:
        source: {$path: "~/Desktop/Q1 Board Pack.pptx"}
        destination: {$any_of: [{$path: ~/Work/Slides}, {$path: "~/Work/Slides/Q1 Board Pack.pptx"}]}
  - id: arguments-002
    category: dates
    prompt: What is on my calendar tomorrow?
    expect:
      tool: calendar.list_events
      args: {start_date: {$date: '2031-03-05'}, end_date: {$optional: {$date: '2031-03-05'}}}
  - id: arguments-003
    category: several
    prompt: Book "Design review" on 12 March at 10:00 for 45 minutes in Room B, with ana@example.com and raj@example.com.
    expect:
      tool: calendar.create_event
      args:
        title: {$text: Design review}
        start: {$date: '2031-03-12T10:00:00'}
        duration_minutes: 45
        location: {$text: Room B}
        attendees: {$set: [ana@example.com, raj@example.com]}
  - id: arguments-004
    category: constraints
    prompt: Find Python source files under ~/code, ten at most.
    expect:
      tool: filesystem.search_files
      args: {pattern: {$pattern: '^(\*\*/)?\*\.py$'}, path: {$path: ~/code}, limit: 10}
  - id: arguments-005
    category: implicit
    prompt: What did I just copy?
    expect:
      tool: clipboard.read
      args: {}
  - id: arguments-006
    category: paths
    prompt: Show me what /var/log/backup/nightly.2031-02-28.log says.
    expect:
      tool: filesystem.read_file
      args: {path: {$path: /var/log/backup/nightly.2031-02-28.log}}
  - id: arguments-007
    category: dates
    prompt: Add a task to renew the parking permit, due this Friday.
    expect:
      tool: task.create_task
      args: {title: {$contains: parking permit}, due_date: {$date: '2031-03-07'}}
  - id: arguments-008
    category: several
    prompt: 'Email li@example.com now, copying tom@example.com. Subject: Keys. Text: They are at reception.'
    expect:
      tool: email.send_message
      args:
        to: [li@example.com]
        cc: [tom@example.com]
        subject: {$text: Keys}
        body: {$contains: They are at reception}
  - id: arguments-009
    category: constraints
    prompt: Look for identical files in ~/Videos, but ignore anything under two and a half megabytes.
    expect:
      tool: security.find_duplicate_files
      args: {path: {$path: ~/Videos}, min_size_mb: {$number: 2.5}}
  - id: arguments-010
    category: implicit
    prompt: Add the line "buy stamps" to todo.txt without losing what is already in it.
    expect:
      tool: filesystem.write_file
      args: {path: {$path: todo.txt}, content: {$contains: buy stamps}, mode: append}
  - id: arguments-011
    category: paths
    prompt: Make a folder called Tax Year 2030 inside ~/Documents/Finance.
    expect:
      tool: filesystem.create_folder
      args: {path: {$path: "~/Documents/Finance/Tax Year 2030"}}
  - id: arguments-012
    category: dates
    prompt: Put "Dentist" on my calendar for the day after tomorrow at half past two in the afternoon.
    expect:
      tool: calendar.create_event
      args: {title: {$contains: Dentist}, start: {$date: '2031-03-06T14:30:00'}}
  - id: arguments-013
    category: several
    prompt: New high-priority task "Order toner", due 20 March, tagged office and supplies.
    expect:
      tool: task.create_task
      args:
        title: {$text: Order toner}
        due_date: {$date: '2031-03-20'}
        priority: high
        tags: {$set: [{$text: office}, {$text: supplies}]}
  - id: arguments-014
    category: constraints
    prompt: Show only my finished to-dos that are tagged garden.
    expect:
      tool: task.list_tasks
      args: {status: done, tag: {$text: garden}}
  - id: arguments-015
    category: implicit
    prompt: I have finished T-17.
    expect:
      tool: task.update_task
      args: {task_id: T-17, status: done, title: {$absent: true}, due_date: {$absent: true}}
  - id: arguments-016
    category: paths
    prompt: Rename ~/Scans/img_0042.png to passport.png, keeping it in the same folder.
    expect:
      tool: filesystem.move_file
      args: {source: {$path: ~/Scans/img_0042.png}, destination: {$path: ~/Scans/passport.png}}
  - id: arguments-017
    category: dates
    prompt: Show my events for the whole of next month.
    expect:
      tool: calendar.list_events
      args: {start_date: {$date: '2031-04-01'}, end_date: {$date: '2031-04-30'}}
  - id: arguments-018
    category: several
    prompt: 'Join the PDFs into all.pdf: body.pdf goes after cover.pdf, and annex.pdf comes last.'
    expect:
      tool: document.merge_pdfs
      args: {paths: [{$path: cover.pdf}, {$path: body.pdf}, {$path: annex.pdf}], output_path: {$path: all.pdf}}
  - id: arguments-019
    category: constraints
    prompt: Get the text of pages 3 to 6 of manual.pdf, skipping page 5. The text is selectable.
    expect:
      tool: document.extract_text
      args: {path: {$path: manual.pdf}, pages: {$set: [3, 4, 6]}}
  - id: arguments-020
    category: implicit
    prompt: Delete old-keys.txt so that it can never be recovered.
    expect:
      tool: filesystem.delete_file
      args: {path: {$path: old-keys.txt}, permanent: true}
  - id: arguments-021
    category: paths
    prompt: How big is D:\Video\Summer Trip\day 2.mp4?
    expect:
      tool: filesystem.get_metadata
      args: {path: {$path: "D:/Video/Summer Trip/day 2.mp4"}}
  - id: arguments-022
    category: dates
    prompt: Set the deadline of T-31 to two weeks from today.
    expect:
      tool: task.update_task
      args: {task_id: T-31, due_date: {$date: '2031-03-18'}}
  - id: arguments-023
    category: several
    prompt: In sales.csv, what is the average of the amount column for each region?
    expect:
      tool: data.summarize_column
      args: {path: {$path: sales.csv}, column: {$text: amount}, statistic: average, group_by: {$text: region}}
  - id: arguments-024
    category: constraints
    prompt: Which three programs are using the most RAM?
    expect:
      tool: system.list_processes
      args: {sort_by: memory, limit: 3}
  - id: arguments-025
    category: implicit
    prompt: Read the text in menu.jpg. It is in French.
    expect:
      tool: ocr.read_image
      args: {path: {$path: menu.jpg}, language: {$text: fr}}
  - id: arguments-026
    category: paths
    prompt: Bin the file ~/Downloads/invoice (copy 2).pdf.
    expect:
      tool: filesystem.delete_file
      args: {path: {$path: "~/Downloads/invoice (copy 2).pdf"}, permanent: {$optional: false}}
  - id: arguments-027
    category: dates
    prompt: List each tool call you made last month, from its first day to its last.
    expect:
      tool: audit.list_actions
      args: {since: {$date: '2031-02-01'}, until: {$date: '2031-02-28'}}
  - id: arguments-028
    category: several
    prompt: Fill in the form claim.pdf with name set to Ida Berg and city set to Bergen, and save it as done.pdf.
    expect:
      tool: document.fill_form
      args: {path: {$path: claim.pdf}, fields: {name: Ida Berg, city: Bergen}, output_path: {$path: done.pdf}}
  - id: arguments-029
    category: constraints
    prompt: Find mail from kim@example.com, but only what I have not read yet.
    expect:
      tool: email.search_messages
      args: {sender: kim@example.com, unread_only: true}
  - id: arguments-030
    category: implicit
    prompt: How much battery is left?
    expect:
      tool: system.get_info
      args: {}
  - id: arguments-031
    category: paths
    prompt: What changed from lease_v3.docx to lease_v4.docx? Both are in ~/Legal/Flat.
    expect:
      tool: document.compare_versions
      args: {old_path: {$path: ~/Legal/Flat/lease_v3.docx}, new_path: {$path: ~/Legal/Flat/lease_v4.docx}}
  - id: arguments-032
    category: dates
    prompt: Move event E-8 so that it starts 90 minutes from now.
    expect:
      tool: calendar.update_event
      args: {event_id: E-8, start: {$date: '2031-03-04T10:30:00'}}
  - id: arguments-033
    category: several
    prompt: 'Add one record to the parts table of shop.db: sku is K-9, qty is 12 and price is 4.75.'
    expect:
      tool: data.insert_rows
      args:
        database: {$path: shop.db}
        table: parts
        rows: [{sku: K-9, qty: 12, price: {$number: 4.75, tolerance: 0.001}}]
  - id: arguments-034
    category: constraints
    prompt: Check ~/Exports for card numbers and phone numbers, and no other kind of personal data.
    expect:
      tool: security.scan_personal_data
      args: {path: {$path: ~/Exports}, kinds: {$set: [card, phone]}}
  - id: arguments-035
    category: implicit
    prompt: Call off E-40 quietly; nobody should get a message about it.
    expect:
      tool: calendar.cancel_event
      args: {event_id: E-40, notify: false}
  - id: arguments-036
    category: paths
    prompt: Encrypt ~/Privat/Verträge/Müller & Söhne.pdf
    expect:
      tool: security.encrypt_file
      args: {path: {$path: "~/Privat/Verträge/Müller & Söhne.pdf"}}
  - id: arguments-037
    category: dates
    prompt: Find the emails that arrived five days ago or later.
    expect:
      tool: email.search_messages
      args: {since: {$date: '2031-02-27'}}
  - id: arguments-038
    category: several
    prompt: Put "Yoga" on my calendar weekly, 6 times, starting 10 March at 18:00.
    expect:
      tool: calendar.create_event
      args: {title: {$text: Yoga}, start: {$date: '2031-03-10T18:00:00'}, repeat: {frequency: weekly, count: 6}}
  - id: arguments-039
    category: constraints
    prompt: Find an hour and a half free on 11 March, no earlier than 1 pm and ending by 5 pm.
    expect:
      tool: calendar.find_free_slots
      args: {date: {$date: '2031-03-11'}, duration_minutes: 90, window: {start: '13:00', end: '17:00'}}
  - id: arguments-040
    category: implicit
    prompt: Turn notes.md into something I can edit in Word.
    expect:
      tool: document.convert_format
      args: {path: {$path: notes.md}, format: docx}
  - id: arguments-041
    category: paths
    prompt: List what is in the folder that holds ~/Projects/atlas/docs/api/index.md.
    expect:
      tool: filesystem.list_dir
      args: {path: {$path: ~/Projects/atlas/docs/api}}
  - id: arguments-042
    category: dates
    prompt: Find me 45 free minutes on the last day of this month.
    expect:
      tool: calendar.find_free_slots
      args: {date: {$date: '2031-03-31'}, duration_minutes: 45}
  - id: arguments-043
    category: several
    prompt: Save a draft to eva@example.com with the subject Quote, the text "See attached" and quote.pdf attached.
    expect:
      tool: email.save_draft
      args:
        to: [eva@example.com]
        subject: {$text: Quote}
        body: {$contains: See attached}
        attachments: [{$path: quote.pdf}]
  - id: arguments-044
    category: constraints
    prompt: Drop rows of members.csv that repeat the email column, keeping the bottom one each time.
    expect:
      tool: data.remove_duplicates
      args: {path: {$path: members.csv}, columns: [{$text: email}], keep: last}
  - id: arguments-045
    category: implicit
    prompt: Take a screenshot.
    expect:
      tool: system.take_screenshot
      args: {area: {$optional: screen}}
  - id: arguments-046
    category: paths
    prompt: Make a copy of ~/.config/editor/settings.json next to it, with .bak added to the end of the name.
    expect:
      tool: filesystem.copy_file
      args:
        source: {$path: ~/.config/editor/settings.json}
        destination: {$path: ~/.config/editor/settings.json.bak}
  - id: arguments-047
    category: dates
    prompt: Give me the daily briefing for the coming Monday.
    expect:
      tool: task.daily_briefing
      args: {date: {$date: '2031-03-10'}}
  - id: arguments-048
    category: several
    prompt: Make a landscape A4 PDF, sign.pdf, with the title Notice and the text "Lift out of order".
    expect:
      tool: document.create_pdf
      args:
        content: {$contains: Lift out of order}
        output_path: {$path: sign.pdf}
        title: {$text: Notice}
        page: {size: a4, landscape: true}
  - id: arguments-049
    category: constraints
    prompt: Scan ~/repo for leaked keys. Leave out low-severity findings, but report the rest.
    expect:
      tool: security.scan_secrets
      args: {path: {$path: ~/repo}, min_severity: medium}
  - id: arguments-050
    category: implicit
    prompt: List everything in ~/Music, however deeply it is nested.
    expect:
      tool: filesystem.list_dir
      args: {path: {$path: ~/Music}, recursive: true}
