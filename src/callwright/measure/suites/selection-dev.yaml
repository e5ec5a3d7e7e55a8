description: >-
  The development set for `selection`: 100 other requests with the same spread, for tuning. Model-written and
  model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: selection-dev-001
    category: filesystem
    difficulty: medium
    prompt: Where on earth did I put that spreadsheet? It had "mileage" in its name.
    expect: {tool: filesystem.search_files}
  - id: selection-dev-002
    category: document
    difficulty: easy
    prompt: Combine ~/Trip/flight.pdf and ~/Trip/hotel.pdf into one file, ~/Trip/all.pdf.
    expect: {tool: document.merge_pdfs}
  - id: selection-dev-003
    category: calendar
    difficulty: hard
    prompt: When's my dentist appointment? It's sometime this month.
    expect: {tool: calendar.list_events}
  - id: selection-dev-004
    category: data
    difficulty: medium
    prompt: Some people signed up twice in ~/Data/signups.csv. Leave just one line per email address.
    expect: {tool: data.remove_duplicates}
  - id: selection-dev-005
    category: security
    difficulty: easy
    prompt: Check ~/code/webshop for exposed API keys. Only report the high-severity ones.
    expect: {tool: security.scan_secrets}
  - id: selection-dev-006
    category: task
    difficulty: medium
    prompt: My manager wants to know how many of my to-dos have slipped past their date. Can you check?
    expect: {tool: task.list_overdue}
  - id: selection-dev-007
    category: email
    difficulty: easy
    prompt: Email jo@example.com right now to say I'm running ten minutes late.
    expect: {tool: email.send_message}
  - id: selection-dev-008
    category: ocr
    difficulty: medium
    prompt: "Met someone at the expo and snapped her card: ~/Pictures/card-17.jpg. Name, company and phone, please."
    expect: {tool: ocr.extract_fields}
  - id: selection-dev-009
    category: knowledge
    difficulty: hard
    prompt: Stop using ~/Documents/diary when you answer my questions, but don't delete it.
    expect: {tool: knowledge.remove_from_index}
  - id: selection-dev-010
    category: meeting
    difficulty: easy
    prompt: ~/Recordings/interview.m4a is an interview in French. Write out what's said, word for word.
    expect: {tool: meeting.transcribe_audio}
  - id: selection-dev-011
    category: system
    difficulty: medium
    prompt: The fan is going mad. What's eating the CPU?
    expect: {tool: system.list_processes}
  - id: selection-dev-012
    category: filesystem
    difficulty: medium
    prompt: ~/Downloads/lease.pdf doesn't belong there, it should live in ~/Documents/Flat.
    expect: {tool: filesystem.move_file}
  - id: selection-dev-013
    category: clipboard
    difficulty: easy
    prompt: Is the address on my clipboard the Leeds one or the York one?
    expect: {tool: clipboard.read}
  - id: selection-dev-014
    category: audit
    difficulty: hard
    prompt: Something renamed my folders on Monday and I suspect it was you. Show me every filesystem operation you ran that day.
    expect: {tool: audit.list_actions}
  - id: selection-dev-015
    category: document
    difficulty: medium
    prompt: In ~/Forms/parking-permit.pdf, put Dana Whitlock for Name and KX31 RTV for Registration.
    expect: {tool: document.fill_form}
  - id: selection-dev-016
    category: calendar
    difficulty: easy
    prompt: Push event E-310 to 4pm today.
    expect: {tool: calendar.update_event}
  - id: selection-dev-017
    category: filesystem
    difficulty: medium
    prompt: I've forgotten how ~/Projects/harbour is laid out. Show me everything under it, subfolders too.
    expect: {tool: filesystem.list_dir}
  - id: selection-dev-018
    category: security
    difficulty: easy
    prompt: Check ~/Shared/exports for ID numbers, card numbers or phone numbers.
    expect: {tool: security.scan_personal_data}
  - id: selection-dev-019
    category: email
    difficulty: hard
    prompt: Write to landlord@example.com that I'm moving out on 30 April, but I want to sleep on it before it goes.
    expect: {tool: email.save_draft}
  - id: selection-dev-020
    category: data
    difficulty: medium
    prompt: "New supplier for the suppliers table in ~/Data/shop.db: name Alder Timber, city Leeds."
    expect: {tool: data.insert_rows}
  - id: selection-dev-021
    category: task
    difficulty: easy
    prompt: Add "renew passport" to my to-do list.
    expect: {tool: task.create_task}
  - id: selection-dev-022
    category: knowledge
    difficulty: medium
    prompt: According to my documents, how much notice do I have to give the landlord? Cite where it says so.
    expect: {tool: knowledge.ask_question}
  - id: selection-dev-023
    category: ocr
    difficulty: hard
    prompt: Transcribe ~/Archive/letters-1974.pdf for me. Every page is just a photo of a typed letter.
    expect: {tool: ocr.read_scanned_pdf}
  - id: selection-dev-024
    category: document
    difficulty: medium
    prompt: The printer shop only takes PDFs and all I have is ~/Documents/flyer.docx. Sort that out for me.
    expect: {tool: document.convert_format}
  - id: selection-dev-025
    category: filesystem
    difficulty: easy
    prompt: Save the text "Gate code changes on Mondays" as ~/notes/site.txt.
    expect: {tool: filesystem.write_file}
  - id: selection-dev-026
    category: system
    difficulty: medium
    prompt: Which add-ons do you have installed, and what versions are they?
    expect: {tool: system.list_plugins}
  - id: selection-dev-027
    category: meeting
    difficulty: easy
    prompt: Which jobs were handed to the design team in the meeting transcript ~/Meetings/sprint.txt, and when are they due?
    expect: {tool: meeting.extract_action_items}
  - id: selection-dev-028
    category: calendar
    difficulty: medium
    prompt: The client dinner, E-152, is off. Let the guests know as you take it out.
    expect: {tool: calendar.cancel_event}
  - id: selection-dev-029
    category: task
    difficulty: hard
    prompt: I'm never going to get to-do T-18 done by tomorrow. Give me until the 14th.
    expect: {tool: task.update_task}
  - id: selection-dev-030
    category: data
    difficulty: easy
    prompt: What's the average of the salary column in ~/Data/staff.csv?
    expect: {tool: data.summarize_column}
  - id: selection-dev-031
    category: security
    difficulty: medium
    prompt: I'm pretty sure I imported the same photos several times under different names. Check ~/Pictures.
    expect: {tool: security.find_duplicate_files}
  - id: selection-dev-032
    category: email
    difficulty: easy
    prompt: Any unread mail from helen@example.com?
    expect: {tool: email.search_messages}
  - id: selection-dev-033
    category: document
    difficulty: medium
    prompt: Out of 100, how hard going is this sentence? "Remittance shall be effected no later than the thirtieth day subsequent to receipt."
    expect: {tool: document.score_text}
  - id: selection-dev-034
    category: filesystem
    difficulty: hard
    prompt: I'm about to mess with ~/Finance/forecast.xlsx, so make me a duplicate called forecast-safe.xlsx next to it.
    expect: {tool: filesystem.copy_file}
  - id: selection-dev-035
    category: ocr
    difficulty: medium
    prompt: ~/Pictures/timetable.png is a photo of a grid of train times. Give it to me as rows and columns.
    expect: {tool: ocr.extract_table}
  - id: selection-dev-036
    category: knowledge
    difficulty: easy
    prompt: Add everything in ~/Research/batteries to the knowledge base.
    expect: {tool: knowledge.index_folder}
  - id: selection-dev-037
    category: audit
    difficulty: medium
    prompt: Give me a quick recap, just the totals, of what you got done in session s-204.
    expect: {tool: audit.summarize_session}
  - id: selection-dev-038
    category: clipboard
    difficulty: easy
    prompt: I don't want my PIN sitting on the clipboard. Replace it with the word "cleared".
    expect: {tool: clipboard.write}
  - id: selection-dev-039
    category: calendar
    difficulty: medium
    prompt: Block out 8 to 10 this Friday morning for writing so nobody grabs it.
    expect: {tool: calendar.create_event}
  - id: selection-dev-040
    category: filesystem
    difficulty: easy
    prompt: Get rid of ~/Downloads/installer-old.dmg.
    expect: {tool: filesystem.delete_file}
  - id: selection-dev-041
    category: document
    difficulty: hard
    prompt: What's written on pages 4-6 of ~/Manuals/boiler.pdf? It's a normal digital PDF, not a scan.
    expect: {tool: document.extract_text}
  - id: selection-dev-042
    category: system
    difficulty: medium
    prompt: Will the battery get me through a flight? Check where it's at.
    expect: {tool: system.get_info}
  - id: selection-dev-043
    category: meeting
    difficulty: medium
    prompt: The trustees want a proper write-up of what was discussed and decided. Work from the transcript in ~/Meetings/trustees.txt.
    expect: {tool: meeting.write_minutes}
  - id: selection-dev-044
    category: task
    difficulty: easy
    prompt: What's still open on my to-do list?
    expect: {tool: task.list_tasks}
  - id: selection-dev-045
    category: data
    difficulty: hard
    prompt: How many entries does the members table in ~/Data/club.sqlite have?
    expect: {tool: data.query_database}
  - id: selection-dev-046
    category: email
    difficulty: medium
    prompt: Show me the whole back-and-forth in email conversation TH-88.
    expect: {tool: email.read_thread}
  - id: selection-dev-047
    category: filesystem
    difficulty: easy
    prompt: Show me what ~/notes/standup.md says.
    expect: {tool: filesystem.read_file}
  - id: selection-dev-048
    category: security
    difficulty: medium
    prompt: Lock ~/Finance/tax-return.pdf with my key so nobody else can open it.
    expect: {tool: security.encrypt_file}
  - id: selection-dev-049
    category: ocr
    difficulty: easy
    prompt: What does the whiteboard in ~/Pictures/whiteboard.jpg say?
    expect: {tool: ocr.read_image}
  - id: selection-dev-050
    category: document
    difficulty: medium
    prompt: "Run this through your wording tool so it comes out formal: \"cant do friday, lets push it a week\""
    expect: {tool: document.rewrite_text}
  - id: selection-dev-051
    category: knowledge
    difficulty: hard
    prompt: What did we agree to pay Norland per unit? It's somewhere in the contracts you've indexed.
    expect: {tool: [knowledge.ask_question, knowledge.search_passages]}
  - id: selection-dev-052
    category: calendar
    difficulty: easy
    prompt: When do I have a spare 45 minutes tomorrow?
    expect: {tool: calendar.find_free_slots}
  - id: selection-dev-053
    category: filesystem
    difficulty: medium
    prompt: How big is ~/Videos/launch.mov?
    expect: {tool: filesystem.get_metadata}
  - id: selection-dev-054
    category: data
    difficulty: easy
    prompt: Show me the first ten rows of ~/Data/customers.xlsx.
    expect: {tool: data.read_spreadsheet}
  - id: selection-dev-055
    category: task
    difficulty: medium
    prompt: "Morning! Give me the whole picture for today: meetings, to-dos, any mail that matters."
    expect: {tool: task.daily_briefing}
  - id: selection-dev-056
    category: meeting
    difficulty: hard
    prompt: I have a feeling Tom hogged the whole retro. Does ~/Meetings/retro.txt bear that out?
    expect: {tool: meeting.speaker_stats}
  - id: selection-dev-057
    category: security
    difficulty: medium
    prompt: I need a version of ~/HR/complaint.pdf with the names and addresses blacked out.
    expect: {tool: security.redact_file}
  - id: selection-dev-058
    category: email
    difficulty: easy
    prompt: Draft an email to ravi@example.com with the subject "Budget" saying the numbers will be ready on Thursday.
    expect: {tool: email.save_draft}
  - id: selection-dev-059
    category: system
    difficulty: medium
    prompt: Grab a picture of the window I'm looking at.
    expect: {tool: system.take_screenshot}
  - id: selection-dev-060
    category: document
    difficulty: easy
    prompt: "Make a PDF at ~/Desktop/wifi.pdf with the words \"Guest network: Orchard\"."
    expect: {tool: document.create_pdf}
  - id: selection-dev-061
    category: filesystem
    difficulty: hard
    prompt: Tack "call the plumber" onto the end of ~/todo.txt.
    expect: {tool: filesystem.write_file}
  - id: selection-dev-062
    category: calendar
    difficulty: medium
    prompt: Is there an hour on Thursday that works for both me and omar@example.com? Don't book it.
    expect: {tool: calendar.find_free_slots}
  - id: selection-dev-063
    category: audit
    difficulty: easy
    prompt: Compliance wants a signed record of your activity for February 2031. Put it at ~/Reports/feb-activity.pdf.
    expect: {tool: audit.export_report}
  - id: selection-dev-064
    category: knowledge
    difficulty: medium
    prompt: I want to quote our own papers on soil erosion. Dig up five excerpts from the knowledge base.
    expect: {tool: knowledge.search_passages}
  - id: selection-dev-065
    category: clipboard
    difficulty: hard
    prompt: I just hit Ctrl+C on a paragraph in the browser. Have a look at it.
    expect: {tool: clipboard.read}
  - id: selection-dev-066
    category: ocr
    difficulty: easy
    prompt: Get the vendor, date and total from the receipt in ~/Receipts/taxi.jpg.
    expect: {tool: ocr.extract_fields}
  - id: selection-dev-067
    category: document
    difficulty: medium
    prompt: Legal sent back ~/Contracts/nda-v2.docx. What did they alter from ~/Contracts/nda-v1.docx?
    expect: {tool: document.compare_versions}
  - id: selection-dev-068
    category: filesystem
    difficulty: easy
    prompt: Make a new directory called Tax2031 in ~/Documents.
    expect: {tool: filesystem.create_folder}
  - id: selection-dev-069
    category: data
    difficulty: medium
    prompt: "Start ~/Data/plants.csv with two rows: name fern, price 12; name cactus, price 7."
    expect: {tool: data.write_csv}
  - id: selection-dev-070
    category: email
    difficulty: medium
    prompt: I'm done with TH-230. Get it out of my inbox, but keep it.
    expect: {tool: email.archive_thread}
  - id: selection-dev-071
    category: security
    difficulty: hard
    prompt: Would ~/Data/survey-answers.csv give away who any of the respondents are? Just tell me what you spot, don't change it.
    expect: {tool: security.scan_personal_data}
  - id: selection-dev-072
    category: task
    difficulty: medium
    prompt: Which of the items tagged garden have I already finished?
    expect: {tool: task.list_tasks}
  - id: selection-dev-073
    category: calendar
    difficulty: easy
    prompt: What's on my calendar on Thursday?
    expect: {tool: calendar.list_events}
  - id: selection-dev-074
    category: system
    difficulty: easy
    prompt: Fire up Spotify.
    expect: {tool: system.open_application}
  - id: selection-dev-075
    category: meeting
    difficulty: medium
    prompt: I can't listen to ~/Recordings/townhall.mp4 on the train. Get it typed up, with who's speaking.
    expect: {tool: meeting.transcribe_audio}
  - id: selection-dev-076
    category: filesystem
    difficulty: easy
    prompt: Find all the .heic photos anywhere under ~/Pictures.
    expect: {tool: filesystem.search_files}
  - id: selection-dev-077
    category: knowledge
    difficulty: medium
    prompt: What else do I have that's along the same lines as ~/Research/tidal-power.pdf?
    expect: {tool: knowledge.find_related}
  - id: selection-dev-078
    category: ocr
    difficulty: hard
    prompt: I grabbed a screenshot of the error, it's ~/Desktop/crash.png. Type out the message for me.
    expect: {tool: ocr.read_image}
  - id: selection-dev-079
    category: document
    difficulty: medium
    prompt: I need a printable sign that says "Lift out of order, use the stairs". Save it as ~/Desktop/sign.pdf.
    expect: {tool: document.create_pdf}
  - id: selection-dev-080
    category: data
    difficulty: easy
    prompt: In ~/Data/shop.db, run SELECT name FROM products WHERE stock = 0.
    expect: {tool: data.query_database}
  - id: selection-dev-081
    category: security
    difficulty: medium
    prompt: I need ~/Vault/will.pdf.enc back in readable form.
    expect: {tool: security.decrypt_file}
  - id: selection-dev-082
    category: filesystem
    difficulty: easy
    prompt: Rename ~/Desktop/untitled3.docx to ~/Desktop/cover-letter.docx.
    expect: {tool: filesystem.move_file}
  - id: selection-dev-083
    category: calendar
    difficulty: hard
    prompt: Room 2 is flooded, so the design review (E-77) will be in the library instead.
    expect: {tool: calendar.update_event}
  - id: selection-dev-084
    category: email
    difficulty: medium
    prompt: Let accounts@example.com know that invoice 2207 was paid this morning. No need to show me first.
    expect: {tool: email.send_message}
  - id: selection-dev-085
    category: task
    difficulty: medium
    prompt: Don't let me forget to chase the Brightwell invoice. High priority, due Friday.
    expect: {tool: task.create_task}
  - id: selection-dev-086
    category: document
    difficulty: easy
    prompt: Pull the text out of ~/Documents/proposal.docx.
    expect: {tool: document.extract_text}
  - id: selection-dev-087
    category: clipboard
    difficulty: hard
    prompt: "Copy this so I can paste it into the form: 14 Quay Street, Bristol"
    expect: {tool: clipboard.write}
  - id: selection-dev-088
    category: audit
    difficulty: medium
    prompt: Did any of the things you tried to do for me yesterday fail? Show me each one.
    expect: {tool: audit.list_actions}
  - id: selection-dev-089
    category: filesystem
    difficulty: easy
    prompt: What have I got in ~/Downloads?
    expect: {tool: filesystem.list_dir}
  - id: selection-dev-090
    category: system
    difficulty: easy
    prompt: How much disk space do I have left?
    expect: {tool: system.get_info}
  - id: selection-dev-091
    category: ocr
    difficulty: medium
    prompt: ~/Scans/deed.pdf came off the photocopier and I can't select a word of it. I need the text.
    expect: {tool: ocr.read_scanned_pdf}
  - id: selection-dev-092
    category: meeting
    difficulty: hard
    prompt: Did Marta promise anything on the call? The transcript is ~/Meetings/vendor-call.txt.
    expect: {tool: meeting.extract_action_items}
  - id: selection-dev-093
    category: security
    difficulty: medium
    prompt: I think I pasted an AWS token into something in ~/scripts last year. Can you check?
    expect: {tool: security.scan_secrets}
  - id: selection-dev-094
    category: knowledge
    difficulty: easy
    prompt: Find the bits in my indexed documents that talk about flood insurance.
    expect: {tool: knowledge.search_passages}
  - id: selection-dev-095
    category: email
    difficulty: medium
    prompt: The airline wrote to me about a refund a couple of weeks back. Can you track that down?
    expect: {tool: email.search_messages}
  - id: selection-dev-096
    category: calendar
    difficulty: easy
    prompt: Book lunch with Priya tomorrow at 12:30, for an hour.
    expect: {tool: calendar.create_event}
  - id: selection-dev-097
    category: task
    difficulty: medium
    prompt: T-41 is finished, tick it off.
    expect: {tool: task.update_task}
  - id: selection-dev-098
    category: data
    difficulty: hard
    prompt: Which region brought in what? ~/Data/sales.xlsx has region and revenue columns, and I just want the totals.
    expect: {tool: data.summarize_column}
  - id: selection-dev-099
    category: document
    difficulty: easy
    prompt: Turn ~/notes/handbook.md into HTML.
    expect: {tool: document.convert_format}
  - id: selection-dev-100
    category: filesystem
    difficulty: medium
    prompt: The backup died overnight. First 40 lines of ~/logs/backup.log, please.
    expect: {tool: filesystem.read_file}
