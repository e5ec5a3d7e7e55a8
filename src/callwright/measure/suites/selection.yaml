description: >-
  100 everyday requests, each needing one call to the right tool out of 67. Only the choice of tool is judged.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: selection-001
    category: filesystem
    difficulty: medium
    prompt: Do I have anything called something like "warranty" on this computer?
    expect: {tool: filesystem.search_files}
  - id: selection-002
    category: document
    difficulty: easy
    prompt: Join cv.pdf, letter.pdf and diploma.pdf from ~/Job, in that order, as ~/Job/application.pdf.
    expect: {tool: document.merge_pdfs}
  - id: selection-003
    category: calendar
    difficulty: hard
    prompt: Who am I supposed to be seeing at three this afternoon?
    expect: {tool: calendar.list_events}
  - id: selection-004
    category: data
    difficulty: medium
    prompt: I pasted the same block into ~/Stock/inventory.xlsx more than once by accident. Clean out the repeats.
    expect: {tool: data.remove_duplicates}
  - id: selection-005
    category: security
    difficulty: easy
    prompt: Go through ~/dev/deploy-config and flag any leftover tokens or passwords.
    expect: {tool: security.scan_secrets}
  - id: selection-006
    category: task
    difficulty: medium
    prompt: Be honest, what am I behind on?
    expect: {tool: task.list_overdue}
  - id: selection-007
    category: email
    difficulty: easy
    prompt: Send sam@example.com an email, subject "Keys", telling him they're at reception.
    expect: {tool: email.send_message}
  - id: selection-008
    category: ocr
    difficulty: medium
    prompt: "How much was dinner, and what was the place called? I photographed the till slip: ~/Expenses/IMG_0931.jpg"
    expect: {tool: ocr.extract_fields}
  - id: selection-009
    category: knowledge
    difficulty: hard
    prompt: The obsolete ~/Work/pricing-2028.pdf keeps turning up in knowledge searches. Make that stop. The file itself has to stay where it is.
    expect: {tool: knowledge.remove_from_index}
  - id: selection-010
    category: meeting
    difficulty: easy
    prompt: I need a transcript of ~/Voice/lecture-06.mp3.
    expect: {tool: meeting.transcribe_audio}
  - id: selection-011
    category: system
    difficulty: medium
    prompt: Is Zoom still running in the background?
    expect: {tool: system.list_processes}
  - id: selection-012
    category: filesystem
    difficulty: medium
    prompt: The client changed its name, so the folder ~/Clients/Oakby should be called Fernhill now.
    expect: {tool: filesystem.move_file}
  - id: selection-013
    category: clipboard
    difficulty: easy
    prompt: Tell me the last thing I copied.
    expect: {tool: clipboard.read}
  - id: selection-014
    category: audit
    difficulty: hard
    prompt: Did you actually send any email on my behalf last week? Go by your own log, call by call, not my mailbox.
    expect: {tool: audit.list_actions}
  - id: selection-015
    category: document
    difficulty: medium
    prompt: "Complete ~/School/trip-consent.pdf for me: Pupil is Noor Haddad, Class is 5B, Allergies is none."
    expect: {tool: document.fill_form}
  - id: selection-016
    category: calendar
    difficulty: easy
    prompt: Make calendar entry E-48 last 90 minutes instead of 60.
    expect: {tool: calendar.update_event}
  - id: selection-017
    category: filesystem
    difficulty: medium
    prompt: Is ~/Shared/Incoming empty, or has anyone dropped something in?
    expect: {tool: filesystem.list_dir}
  - id: selection-018
    category: security
    difficulty: easy
    prompt: Does ~/Outbox/attendees.docx contain anyone's private details, like passport or phone numbers?
    expect: {tool: security.scan_personal_data}
  - id: selection-019
    category: email
    difficulty: hard
    prompt: Get a thank-you for the interview ready for hiring@example.com. I'll add a personal line and press send myself.
    expect: {tool: email.save_draft}
  - id: selection-020
    category: data
    difficulty: medium
    prompt: We've taken delivery of a laptop. Record it in ~/IT/assets.sqlite, table devices, with serial C9X44 and owner Ines.
    expect: {tool: data.insert_rows}
  - id: selection-021
    category: task
    difficulty: easy
    prompt: "New to-do: order printer toner."
    expect: {tool: task.create_task}
  - id: selection-022
    category: knowledge
    difficulty: medium
    prompt: Going by the policies I've given you, can I carry unused holiday into next year? I want an answer with sources.
    expect: {tool: knowledge.ask_question}
  - id: selection-023
    category: ocr
    difficulty: hard
    prompt: Ctrl+F finds nothing in ~/Library/parish-register.pdf because the library just photographed the book. Get me the text of pages 2-3.
    expect: {tool: ocr.read_scanned_pdf}
  - id: selection-024
    category: document
    difficulty: medium
    prompt: My editor wants to work in Word, but my chapter is ~/Book/chapter3.md. Can you make it something she can open?
    expect: {tool: document.convert_format}
  - id: selection-025
    category: filesystem
    difficulty: easy
    prompt: Put "Back at 2pm" in a new text file, ~/Desktop/away.txt.
    expect: {tool: filesystem.write_file}
  - id: selection-026
    category: system
    difficulty: medium
    prompt: Did the translation extension ever get installed in this assistant?
    expect: {tool: system.list_plugins}
  - id: selection-027
    category: meeting
    difficulty: easy
    prompt: Pull the follow-ups, with owners and deadlines, out of the meeting transcript ~/Calls/kickoff.txt.
    expect: {tool: meeting.extract_action_items}
  - id: selection-028
    category: calendar
    difficulty: medium
    prompt: I'm ill, so scrap today's one-to-one (E-19).
    expect: {tool: calendar.cancel_event}
  - id: selection-029
    category: task
    difficulty: hard
    prompt: I ticked off T-93 too soon, the leak is back. Put it back among the open ones.
    expect: {tool: task.update_task}
  - id: selection-030
    category: data
    difficulty: easy
    prompt: Add up the amount column in ~/Charity/donations.csv.
    expect: {tool: data.summarize_column}
  - id: selection-031
    category: security
    difficulty: medium
    prompt: How much of ~/Music is just byte-for-byte copies of the same tracks?
    expect: {tool: security.find_duplicate_files}
  - id: selection-032
    category: email
    difficulty: easy
    prompt: Look in my mail for anything about the conference badge.
    expect: {tool: email.search_messages}
  - id: selection-033
    category: document
    difficulty: medium
    prompt: Give me a number for how close "Orders ship within two days" is to the original, "We dispatch all orders in 48 hours".
    expect: {tool: document.score_text}
  - id: selection-034
    category: filesystem
    difficulty: hard
    prompt: Put ~/Talks/keynote.pptx on the USB stick at /Volumes/STICK as well. I still want it on the laptop.
    expect: {tool: filesystem.copy_file}
  - id: selection-035
    category: ocr
    difficulty: medium
    prompt: The league standings are only posted as a picture, ~/Downloads/standings.jpg. Recover the cells with their layout intact.
    expect: {tool: ocr.extract_table}
  - id: selection-036
    category: knowledge
    difficulty: easy
    prompt: Make the documents in ~/Work/Handbooks searchable in my knowledge base.
    expect: {tool: knowledge.index_folder}
  - id: selection-037
    category: audit
    difficulty: medium
    prompt: In a nutshell, how much work have you done in this sitting? Overall counts are enough.
    expect: {tool: audit.summarize_session}
  - id: selection-038
    category: clipboard
    difficulty: easy
    prompt: Copy "Kind regards, Alex Moreau" to my clipboard.
    expect: {tool: clipboard.write}
  - id: selection-039
    category: calendar
    difficulty: medium
    prompt: Choir starts this Thursday, 7pm at St Anne's, and it's every week from then on. Get it in the diary.
    expect: {tool: calendar.create_event}
  - id: selection-040
    category: filesystem
    difficulty: easy
    prompt: Trash the folder ~/Desktop/old-mockups.
    expect: {tool: filesystem.delete_file}
  - id: selection-041
    category: document
    difficulty: hard
    prompt: Read me the opening page of ~/Papers/thesis.pdf. I exported it straight from LaTeX.
    expect: {tool: document.extract_text}
  - id: selection-042
    category: system
    difficulty: medium
    prompt: This game needs 16 GB of RAM. Does my laptop have that much?
    expect: {tool: system.get_info}
  - id: selection-043
    category: meeting
    difficulty: medium
    prompt: Half the residents missed the AGM. Turn its transcript, ~/Building/agm.txt, into a brief record of topics and decisions for them.
    expect: {tool: meeting.write_minutes}
  - id: selection-044
    category: task
    difficulty: easy
    prompt: Show my high-priority to-dos.
    expect: {tool: task.list_tasks}
  - id: selection-045
    category: data
    difficulty: hard
    prompt: What's the biggest amount in the payments table? It's in ~/Accounts/ledger.db.
    expect: {tool: data.query_database}
  - id: selection-046
    category: email
    difficulty: medium
    prompt: That subject line tells me nothing. What did people actually write in TH-512?
    expect: {tool: email.read_thread}
  - id: selection-047
    category: filesystem
    difficulty: easy
    prompt: Print the contents of ~/recipes/dal.txt here.
    expect: {tool: filesystem.read_file}
  - id: selection-048
    category: security
    difficulty: medium
    prompt: If this laptop gets stolen, ~/Clients/case-notes.docx has to be unreadable. Scramble it.
    expect: {tool: security.encrypt_file}
  - id: selection-049
    category: ocr
    difficulty: easy
    prompt: "Get the words off the sign in this photo: ~/Pictures/trailhead.jpg"
    expect: {tool: ocr.read_image}
  - id: selection-050
    category: document
    difficulty: medium
    prompt: "\"Your request is denied. Read the rules.\" That's too harsh. Use the tone changer to get me a friendly version."
    expect: {tool: document.rewrite_text}
  - id: selection-051
    category: knowledge
    difficulty: hard
    prompt: Why did we drop the Lisbon office plan? The reason must be in my indexed papers.
    expect: {tool: [knowledge.ask_question, knowledge.search_passages]}
  - id: selection-052
    category: calendar
    difficulty: easy
    prompt: Find me an open two-hour gap on 12 March.
    expect: {tool: calendar.find_free_slots}
  - id: selection-053
    category: filesystem
    difficulty: medium
    prompt: Who owns ~/Shared/rota.xlsx, and when was it last touched?
    expect: {tool: filesystem.get_metadata}
  - id: selection-054
    category: data
    difficulty: easy
    prompt: Let me see the Q1 sheet of ~/Finance/budget.xlsx.
    expect: {tool: data.read_spreadsheet}
  - id: selection-055
    category: task
    difficulty: medium
    prompt: I'm off tomorrow. One rundown of what Thursday holds when I'm back, please, across diary, deadlines and inbox.
    expect: {tool: task.daily_briefing}
  - id: selection-056
    category: meeting
    difficulty: hard
    prompt: How many minutes did each panellist get? The transcript's at ~/Events/panel.txt.
    expect: {tool: meeting.speaker_stats}
  - id: selection-057
    category: security
    difficulty: medium
    prompt: The letting agent wants ~/Bank/statement-feb.pdf. Make a copy that hides my card and phone numbers.
    expect: {tool: security.redact_file}
  - id: selection-058
    category: email
    difficulty: easy
    prompt: Leave a note to mia@example.com in my Drafts, subject "Offsite", asking whether June suits her.
    expect: {tool: email.save_draft}
  - id: selection-059
    category: system
    difficulty: medium
    prompt: IT wants to see exactly what's on my display right now. Capture it.
    expect: {tool: system.take_screenshot}
  - id: selection-060
    category: document
    difficulty: easy
    prompt: New PDF please, ~/Club/agenda.pdf, titled Agenda, containing "1. Welcome 2. Accounts 3. Summer fair".
    expect: {tool: document.create_pdf}
  - id: selection-061
    category: filesystem
    difficulty: hard
    prompt: ~/status.md is out of date. Wipe what it says and have it say just "Migration complete".
    expect: {tool: filesystem.write_file}
  - id: selection-062
    category: calendar
    difficulty: medium
    prompt: The electrician needs half an hour on Friday afternoon. What times could I offer him?
    expect: {tool: calendar.find_free_slots}
  - id: selection-063
    category: audit
    difficulty: easy
    prompt: The auditor needs an official signed CSV of all that you did between 1 October and 31 December 2030. Save it to ~/Audit/q4.csv.
    expect: {tool: audit.export_report}
  - id: selection-064
    category: knowledge
    difficulty: medium
    prompt: Where do my indexed notes touch on sourdough hydration? I'd like the raw snippets, not a summary.
    expect: {tool: knowledge.search_passages}
  - id: selection-065
    category: clipboard
    difficulty: hard
    prompt: If I pressed paste right now, would I get the tracking link or something else?
    expect: {tool: clipboard.read}
  - id: selection-066
    category: ocr
    difficulty: easy
    prompt: I need the supplier and the amount due from the invoice pictured in ~/Bills/roofer.png.
    expect: {tool: ocr.extract_fields}
  - id: selection-067
    category: document
    difficulty: medium
    prompt: Is there any real difference between ~/Policies/leave-2030.pdf and ~/Policies/leave-2031.pdf?
    expect: {tool: document.compare_versions}
  - id: selection-068
    category: filesystem
    difficulty: easy
    prompt: Set up an empty Wedding folder under ~/Pictures.
    expect: {tool: filesystem.create_folder}
  - id: selection-069
    category: data
    difficulty: medium
    prompt: "Log today's run as another row in ~/Fitness/runs.csv: date 2031-03-04, km 8, minutes 44."
    expect: {tool: data.write_csv}
  - id: selection-070
    category: email
    difficulty: medium
    prompt: The parking saga, mail conversation TH-64, is settled at last. File it away.
    expect: {tool: email.archive_thread}
  - id: selection-071
    category: security
    difficulty: hard
    prompt: We have a GDPR review coming. Tell me which things under ~/Support/tickets hold customer information.
    expect: {tool: security.scan_personal_data}
  - id: selection-072
    category: task
    difficulty: medium
    prompt: What do I still have to get done that's tagged launch?
    expect: {tool: task.list_tasks}
  - id: selection-073
    category: calendar
    difficulty: easy
    prompt: Which meetings do I have between 10 and 14 March?
    expect: {tool: calendar.list_events}
  - id: selection-074
    category: system
    difficulty: easy
    prompt: Launch Excel with ~/Finance/loan.xlsx loaded.
    expect: {tool: system.open_application}
  - id: selection-075
    category: meeting
    difficulty: medium
    prompt: What did I say in the voice memo ~/Voice/walk.wav? It's in Spanish.
    expect: {tool: meeting.transcribe_audio}
  - id: selection-076
    category: filesystem
    difficulty: easy
    prompt: Look for .docx files in ~/Work that changed after 1 March.
    expect: {tool: filesystem.search_files}
  - id: selection-077
    category: knowledge
    difficulty: medium
    prompt: I liked ~/Reading/urban-trees.md. Have I saved other documents on that topic?
    expect: {tool: knowledge.find_related}
  - id: selection-078
    category: ocr
    difficulty: hard
    prompt: Gran's handwritten scone recipe is in ~/Family/IMG_2210.jpeg and I'd love to have it as text.
    expect: {tool: ocr.read_image}
  - id: selection-079
    category: document
    difficulty: medium
    prompt: Knock up a certificate reading "Awarded to Felix for ten years of service" and leave it at ~/HR/felix.pdf.
    expect: {tool: document.create_pdf}
  - id: selection-080
    category: data
    difficulty: easy
    prompt: From the SQLite file ~/Library/books.db, get every title in the loans table where returned is 0.
    expect: {tool: data.query_database}
  - id: selection-081
    category: security
    difficulty: medium
    prompt: The accountant's ~/Inbox/payroll.xlsx.enc is protected with my key. Unlock it.
    expect: {tool: security.decrypt_file}
  - id: selection-082
    category: filesystem
    difficulty: easy
    prompt: Move ~/Desktop/payslip-feb.pdf into ~/Finance/Payslips.
    expect: {tool: filesystem.move_file}
  - id: selection-083
    category: calendar
    difficulty: hard
    prompt: E-205 shows up in everyone's diary as "Untitled". It should read "Supplier onboarding".
    expect: {tool: calendar.update_event}
  - id: selection-084
    category: email
    difficulty: medium
    prompt: Shoot ~/Quotes/q-118.pdf over to buyer@example.com with a line saying it's valid for 30 days. They're waiting on it.
    expect: {tool: email.send_message}
  - id: selection-085
    category: task
    difficulty: medium
    prompt: At some point I have to descale the kettle. Stick it on my list, low priority.
    expect: {tool: task.create_task}
  - id: selection-086
    category: document
    difficulty: easy
    prompt: Give me the wording of the Word document ~/Letters/reference.docx.
    expect: {tool: document.extract_text}
  - id: selection-087
    category: clipboard
    difficulty: hard
    prompt: I have to enter ZK-4471-ALPHA in six different boxes. Set it up so I can just hit Cmd+V.
    expect: {tool: clipboard.write}
  - id: selection-088
    category: audit
    difficulty: medium
    prompt: Walk me through every tool you've used since 8 this morning, with times.
    expect: {tool: audit.list_actions}
  - id: selection-089
    category: filesystem
    difficulty: easy
    prompt: Show me what's sitting on ~/Desktop.
    expect: {tool: filesystem.list_dir}
  - id: selection-090
    category: system
    difficulty: easy
    prompt: Which operating system is this computer running?
    expect: {tool: system.get_info}
  - id: selection-091
    category: ocr
    difficulty: medium
    prompt: The clinic faxed over ~/Health/referral.pdf, so it's only images of pages. What does it say?
    expect: {tool: ocr.read_scanned_pdf}
  - id: selection-092
    category: meeting
    difficulty: hard
    prompt: I'm Yusuf and I zoned out in planning. Check the transcript ~/Calls/planning.txt for what I got signed up for.
    expect: {tool: meeting.extract_action_items}
  - id: selection-093
    category: security
    difficulty: medium
    prompt: ~/src/weatherbot goes open source tomorrow. Make sure I haven't left credentials in it.
    expect: {tool: security.scan_secrets}
  - id: selection-094
    category: knowledge
    difficulty: easy
    prompt: Look through the knowledge base for paragraphs that mention remote working.
    expect: {tool: knowledge.search_passages}
  - id: selection-095
    category: email
    difficulty: medium
    prompt: Has kofi@example.com got back to me since Friday?
    expect: {tool: email.search_messages}
  - id: selection-096
    category: calendar
    difficulty: easy
    prompt: Schedule a 30-minute budget review with lena@example.com for 11 March at 10am.
    expect: {tool: calendar.create_event}
  - id: selection-097
    category: task
    difficulty: medium
    prompt: Turns out T-7 is urgent after all. Bump it to high.
    expect: {tool: task.update_task}
  - id: selection-098
    category: data
    difficulty: hard
    prompt: How cold did it get at its worst? The readings are under temp_c in ~/Weather/january.csv.
    expect: {tool: data.summarize_column}
  - id: selection-099
    category: document
    difficulty: easy
    prompt: Export ~/Work/price-list.docx as a PDF.
    expect: {tool: document.convert_format}
  - id: selection-100
    category: filesystem
    difficulty: medium
    prompt: Remind me what I jotted down in ~/ideas/podcast.md
    expect: {tool: filesystem.read_file}
