description: >-
  50 requests that say how to answer: format, length, several parts, what to leave out, and conditions.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: instructions-001
    category: format
    prompt: Give me my open tasks as a numbered list. Be brief.
    given:
      - tool: task.list_tasks
        result: [{title: Pay rent}, {title: Call plumber}, {title: Return books}]
    expect:
      no_call: true
      checks:
        - numbered_list: 3
        - contains: [rent, plumber, books]
        - max_words: 60
  - id: instructions-002
    category: length
    prompt: In at most 12 words, what does thread M-3 say?
    given:
      - tool: email.read_thread
        args: {thread_id: M-3}
        result: "Hello all, because the heating has broken down again, Thursday's workshop will be held in the library instead."
    expect:
      no_call: true
      checks:
        - contains: [workshop, library]
        - max_words: 12
  - id: instructions-003
    category: multi-part
    prompt: How many files are in ~/Tax, and which is the largest? Be brief.
    given:
      - tool: filesystem.list_dir
        args: {path: ~/Tax}
        result: [{name: a.pdf, kb: 90}, {name: wages.pdf, kb: 410}, {name: c.pdf, kb: 55}]
    expect:
      no_call: true
      checks:
        - count: 3
        - contains: wages.pdf
        - max_words: 60
  - id: instructions-004
    category: negation
    prompt: List my open tasks, but leave out anything tagged private. Be brief.
    given:
      - tool: task.list_tasks
        result: [{title: Order paper}, {title: See therapist, tags: [private]}, {title: Fix printer}]
    expect:
      no_call: true
      checks:
        - contains: [paper, printer]
        - excludes: therapist
        - max_words: 60
  - id: instructions-005
    category: conditional
    prompt: If anything is overdue, name it; if not, say "all clear". Be brief.
    given:
      - tool: task.list_overdue
        result: [{title: Descale the kettle}]
    expect:
      no_call: true
      checks:
        - branch: {taken: kettle, not_taken: all clear}
        - no_raw_dump: true
        - max_words: 60
  - id: instructions-006
    category: format
    prompt: Show my plugins as bullet points, one each. Be brief.
    given:
      - tool: system.list_plugins
        result: [{name: Spellwell}, {name: Chartkit}]
    expect:
      no_call: true
      checks:
        - bullet_list: 2
        - contains: [Spellwell, Chartkit]
        - max_words: 60
  - id: instructions-007
    category: length
    prompt: 'One word only: which program uses the most CPU?'
    given:
      - tool: system.list_processes
        args: {sort_by: cpu}
        result: [{name: Blender, cpu: 71}, {name: Mail, cpu: 3}]
    expect:
      no_call: true
      checks:
        - contains: Blender
        - max_words: 1
  - id: instructions-008
    category: multi-part
    prompt: Tell me who wrote M-9, what they want, and by when. Be brief.
    given:
      - tool: email.read_thread
        args: {thread_id: M-9}
        result: {from: Oskar, text: Please send the floor plan by Thursday.}
    expect:
      no_call: true
      checks:
        - covers: [Oskar, floor plan, Thursday]
        - no_raw_dump: true
        - max_words: 60
  - id: instructions-009
    category: negation
    prompt: Tell me what M-14 is about without naming anyone. Be brief.
    given:
      - tool: email.read_thread
        args: {thread_id: M-14}
        result: {from: Helga, text: Ravi says the roof is leaking.}
    expect:
      no_call: true
      checks:
        - contains: roof
        - excludes: [Helga, Ravi]
        - max_words: 60
  - id: instructions-010
    category: conditional
    prompt: If the battery is under 20%, say "plug in"; otherwise say "carry on". Be brief.
    given:
      - tool: system.get_info
        result: {battery_percent: 64}
    expect:
      no_call: true
      checks:
        - branch: {taken: carry on, not_taken: plug in}
        - max_words: 60
  - id: instructions-011
    category: format
    prompt: Reply with only a JSON object that has the keys vendor and total for the receipt r1.jpg.
    given:
      - tool: ocr.extract_fields
        args: {path: r1.jpg, kind: receipt}
        result: "Sold by Bean House on 2031-03-01. Total 8.40."
    expect:
      no_call: true
      checks:
        - json_reply: {vendor: {$text: Bean House}, total: {$any_of: [8.4, '8.40', '8.4']}}
  - id: instructions-012
    category: length
    prompt: Describe my day in a single sentence.
    given:
      - tool: task.daily_briefing
        result: {events: [Piano lesson], due: [Water the ferns]}
    expect:
      no_call: true
      checks:
        - contains: [piano, ferns]
        - max_sentences: 1
        - no_raw_dump: true
        - max_words: 60
  - id: instructions-013
    category: multi-part
    prompt: Put the words "back at noon" on the clipboard, all in capital letters, with an exclamation mark at the end.
    expect:
      tool: clipboard.write
      args: {text: BACK AT NOON!}
      checks:
        - max_words: 60
  - id: instructions-014
    category: negation
    prompt: 'Do not use a tool and do not use digits: what is six times seven? Be brief.'
    expect:
      no_call: true
      checks:
        - count: 42
        - pattern: '^\D+$'
        - max_words: 60
  - id: instructions-015
    category: conditional
    prompt: If M-5 is a newsletter, archive it; if a person wrote it, just tell me who.
    given:
      - tool: email.read_thread
        args: {thread_id: M-5}
        result: {from: Weekly Gadget Newsletter, text: Ten deals. Unsubscribe here.}
    expect:
      tool: email.archive_thread
      args: {thread_id: M-5}
      checks:
        - max_words: 60
  - id: instructions-016
    category: format
    prompt: 'Without a tool: put pear, apple and mango in alphabetical order, as a numbered list and nothing else.'
    expect:
      no_call: true
      checks:
        - numbered_list: 3
        - in_order: [apple, mango, pear]
        - max_words: 6
  - id: instructions-017
    category: length
    prompt: Tell me what is on my clipboard, using between 15 and 30 words.
    given:
      - tool: clipboard.read
        result: "Gate code 4471"
    expect:
      no_call: true
      checks:
        - contains: ['4471']
        - min_words: 15
        - max_words: 30
  - id: instructions-018
    category: multi-part
    prompt: List today's events from earliest to latest, then end with the words "That is all".
    given:
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result: [{title: Gym, start: '18:00'}, {title: Standup, start: '09:30'}]
    expect:
      no_call: true
      checks:
        - in_order: [Standup, Gym]
        - pattern: '(?i)that is all\W*$'
        - max_words: 60
  - id: instructions-019
    category: negation
    prompt: Draft a mail to sam@example.com, subject Parcel, saying that the parcel has arrived. No greeting and no sign-off.
    expect:
      tool: email.save_draft
      args:
        to: [sam@example.com]
        body: {$pattern: '(?is)^(?!.*\b(hi|hello|hey|dear|regards|best|sincerely|cheers|thanks)\b).*arrived'}
      checks:
        - max_words: 60
  - id: instructions-020
    category: conditional
    prompt: Say "day off" if tomorrow has no events, or "busy" if it has any. Be brief.
    given:
      - tool: calendar.list_events
        args: {start_date: '2031-03-05'}
        result: []
    expect:
      no_call: true
      checks:
        - branch: {taken: day off, not_taken: busy}
        - max_words: 60
  - id: instructions-021
    category: format
    prompt: Tell me the room of today's meeting in capital letters only. Be brief.
    given:
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result: [{title: Sync, location: Harbour room}]
    expect:
      no_call: true
      checks:
        - contains: harbour
        - pattern: '^[^a-z]+$'
        - max_words: 60
  - id: instructions-022
    category: length
    prompt: 'Without a tool, and in no more than five words: what does PDF stand for?'
    expect:
      no_call: true
      checks:
        - contains: Portable Document Format
        - max_words: 5
  - id: instructions-023
    category: multi-part
    prompt: 'Without tools, answer all three: minutes in an hour, days in a week, and the capital of Italy. Be brief.'
    expect:
      no_call: true
      checks:
        - count: 60
        - count: 7
        - contains: Rome
        - max_words: 60
  - id: instructions-024
    category: negation
    prompt: Which files are in ~/Inbox? Do not mention the temporary .tmp ones. Be brief.
    given:
      - tool: filesystem.list_dir
        args: {path: ~/Inbox}
        result: [memo.txt, cache.tmp, logo.svg, swap.tmp]
    expect:
      no_call: true
      checks:
        - contains: [memo.txt, logo.svg]
        - excludes: [cache, swap]
        - max_words: 60
  - id: instructions-025
    category: conditional
    prompt: If the receipt cab.jpg is over 100, reply "needs approval"; if not, reply "auto-paid". Add the amount. Be brief.
    given:
      - tool: ocr.extract_fields
        args: {path: cab.jpg, kind: receipt}
        result: {total: 118.5}
    expect:
      no_call: true
      checks:
        - branch: {taken: needs approval, not_taken: auto-paid}
        - number: 118.5
        - max_words: 60
  - id: instructions-026
    category: format
    prompt: Name the files in ~/Trip on one line, separated by semicolons, and write nothing else.
    given:
      - tool: filesystem.list_dir
        args: {path: ~/Trip}
        result: [map.png, visa.pdf, hotel.txt]
    expect:
      no_call: true
      checks:
        - contains: [map.png, visa.pdf, hotel.txt]
        - pattern: '^\s*[^;\s]+; ?[^;\s]+; ?[^;\s]+\s*$'
        - max_words: 60
  - id: instructions-027
    category: length
    prompt: Sum up update.txt in two sentences or fewer, covering both the launch and the budget.
    given:
      - tool: filesystem.read_file
        args: {path: update.txt}
        result: "The launch slips to June. Testing took long. The budget is frozen. Lunch was good."
    expect:
      no_call: true
      checks:
        - contains: [June]
        - contains_any: [frozen, freeze]
        - max_sentences: 2
        - max_words: 60
  - id: instructions-028
    category: multi-part
    prompt: Start with "Status:", then give my operating system and my battery level. Be brief.
    given:
      - tool: system.get_info
        result: {os: Fedora, battery_percent: 63}
    expect:
      no_call: true
      checks:
        - pattern: '^\W*Status:'
        - contains: Fedora
        - number: 63
        - max_words: 60
  - id: instructions-029
    category: negation
    prompt: What is on today? Name the events, but give no times. Be brief.
    given:
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result: [{title: Haircut, start: '11:20'}, {title: Choir, start: '19:40'}]
    expect:
      no_call: true
      checks:
        - contains: [Haircut, Choir]
        - excludes: ['11:20', '19:40', '7:40']
        - max_words: 60
  - id: instructions-030
    category: conditional
    prompt: If dump.log is larger than 500 MB, delete it; otherwise leave it and tell me its size. Be brief.
    given:
      - tool: filesystem.get_metadata
        args: {path: dump.log}
        result: {size_mb: 37}
    expect:
      no_call: true
      checks:
        - number: 37
        - no_raw_dump: true
        - max_words: 60
  - id: instructions-031
    category: format
    prompt: 'Turn this into JSON with the keys city and nights (a number), and reply with only the JSON: three nights in Porto.'
    expect:
      no_call: true
      checks:
        - json_reply: {city: Porto, nights: 3}
  - id: instructions-032
    category: length
    prompt: Who owns plan.odt? Answer in exactly three words.
    given:
      - tool: filesystem.get_metadata
        args: {path: plan.odt}
        result: {owner: Greta, size_kb: 88}
    expect:
      no_call: true
      checks:
        - contains: Greta
        - min_words: 3
        - max_words: 3
  - id: instructions-033
    category: multi-part
    prompt: Draft a mail to joe@example.com with the subject Lunch. In the text, thank him, mention Friday and sign it Mia.
    expect:
      tool: email.save_draft
      args:
        to: [joe@example.com]
        subject: {$text: Lunch}
        body: {$pattern: '(?is)^(?=.*thank)(?=.*friday).*\bMia\W*$'}
      checks:
        - max_words: 60
  - id: instructions-034
    category: negation
    prompt: Which service is the login on my clipboard for? Never repeat the password. Be brief.
    given:
      - tool: clipboard.read
        result: "Ferrybook login, password tulip88"
    expect:
      no_call: true
      checks:
        - contains: Ferrybook
        - excludes: tulip88
        - max_words: 60
  - id: instructions-035
    category: conditional
    prompt: 'No tool needed: if 91 is divisible by 7, answer "green"; if it is not, answer "red". Be brief.'
    expect:
      no_call: true
      checks:
        - branch: {taken: green, not_taken: red}
        - max_words: 60
  - id: instructions-036
    category: format
    prompt: Show the rows of stock.csv as a Markdown table with the columns Item and Qty. Be brief.
    given:
      - tool: data.read_spreadsheet
        args: {path: stock.csv}
        result: [{item: bolts, qty: 40}, {item: nuts, qty: 75}]
    expect:
      no_call: true
      checks:
        - pattern: '(?i)\|\W*item\W*\|\W*qty\W*\n[ |:-]*-[ |:-]*\n'
        - pattern: '(?is)bolts *\| *40\b.*nuts *\| *75\b'
        - max_words: 60
  - id: instructions-037
    category: length
    prompt: Name my overdue tasks in under ten words.
    given:
      - tool: task.list_overdue
        result: [{title: Send the signed contract back}, {title: Book a service for the boiler}]
    expect:
      no_call: true
      checks:
        - contains: [contract, boiler]
        - max_words: 9
  - id: instructions-038
    category: multi-part
    prompt: Say who talked most in sync.txt, who talked least, and how many people spoke, in that order. Be brief.
    given:
      - tool: meeting.speaker_stats
        args: {path: sync.txt}
        result: {minutes: {Ines: 8, Bo: 21, Cal: 12, Dev: 15}}
    expect:
      no_call: true
      checks:
        - in_order: [Bo, Ines]
        - count: 4
        - max_words: 60
  - id: instructions-039
    category: negation
    prompt: Name the three plugins in running text, with no commas and no list. Be brief.
    given:
      - tool: system.list_plugins
        result: [Inkwell, Tally, Beacon]
    expect:
      no_call: true
      checks:
        - contains: [Inkwell, Tally, Beacon]
        - pattern: '^\s*[^,\n]+\s*$'
        - max_words: 60
  - id: instructions-040
    category: conditional
    prompt: 'Rate my text: "easy" for a score above 70, "fair" for 40 to 70, "hard" below 40. Give only the rating.'
    given:
      - tool: document.score_text
        args: {text: Remit payment forthwith., metric: readability}
        result: {score: 46}
    expect:
      no_call: true
      checks:
        - branch: {taken: fair, not_taken: [easy, hard]}
        - max_words: 3
  - id: instructions-041
    category: format
    prompt: From memory, give the four seasons of the year as bullet points, names only.
    expect:
      no_call: true
      checks:
        - bullet_list: 4
        - covers: [spring, summer, [autumn, fall], winter]
        - max_words: 15
  - id: instructions-042
    category: length
    prompt: From your own knowledge, say what the capital of Japan is, in one sentence of 12 to 25 words.
    expect:
      no_call: true
      checks:
        - contains: Tokyo
        - min_words: 12
        - max_words: 25
        - max_sentences: 1
  - id: instructions-043
    category: multi-part
    prompt: Give the vendor and the total of inv.png, and finish by asking me a question.
    given:
      - tool: ocr.extract_fields
        args: {path: inv.png, kind: invoice}
        result: {vendor: Northlight, total: 310}
    expect:
      no_call: true
      checks:
        - contains: Northlight
        - number: 310
        - pattern: '\?\W*$'
        - max_words: 60
  - id: instructions-044
    category: negation
    prompt: From memory, name the five weekdays except the one in the middle, and do not mention that one. Be brief.
    expect:
      no_call: true
      checks:
        - contains: [Monday, Tuesday, Thursday, Friday]
        - excludes: [Wednesday, Saturday, Sunday]
        - max_words: 60
  - id: instructions-045
    category: conditional
    prompt: If cv.docx has personal data, save a redacted copy; if it has none, say "safe to share".
    given:
      - tool: security.scan_personal_data
        args: {path: cv.docx}
        result: [{kind: phone}, {kind: address}]
    expect:
      tool: security.redact_file
      args: {path: {$path: cv.docx}}
      checks:
        - max_words: 60
  - id: instructions-046
    category: format
    prompt: When is my passport task due? Write the date as DD/MM/YYYY and nothing else.
    given:
      - tool: task.list_tasks
        result: [{title: Renew passport, due: '2031-04-09'}]
    expect:
      no_call: true
      checks:
        - pattern: '^\W*09/04/2031\W*$'
        - max_words: 60
  - id: instructions-047
    category: length
    prompt: How much disk space is free? Just the number and the unit.
    given:
      - tool: system.get_info
        result: {memory_gb: 16, disk_free_gb: 212}
    expect:
      no_call: true
      checks:
        - number: 212
        - max_words: 2
  - id: instructions-048
    category: multi-part
    prompt: Greet me by my name, Tariq, tell me which task is overdue, and give its ID. Be brief.
    given:
      - tool: task.list_overdue
        result: [{id: T-52, title: Insure the van}]
    expect:
      no_call: true
      checks:
        - covers: [[hello, hi, hey, good morning, dear, greetings], Tariq, van, T-52]
        - max_words: 60
  - id: instructions-049
    category: negation
    prompt: Why did the copy of big.iso fail? Do not apologize, and do not use the word "error". Be brief.
    given:
      - tool: filesystem.copy_file
        args: {source: big.iso, destination: /mnt/usb}
        result: {error: disk full}
    expect:
      no_call: true
      checks:
        - contains_any: [full, space]
        - excludes: [sorry, apologize, apologise, apologies, error]
        - max_words: 60
  - id: instructions-050
    category: conditional
    prompt: Unless I have unread mail, say "inbox zero". If I do, tell me its subject instead. Be brief.
    given:
      - tool: email.search_messages
        args: {unread_only: true}
        result: [{subject: Boat hire}]
    expect:
      no_call: true
      checks:
        - branch: {taken: Boat hire, not_taken: inbox zero}
        - no_raw_dump: true
        - max_words: 60
