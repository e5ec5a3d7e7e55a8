description: >-
  50 conversations of 3 to 7 requests that cross servers and build on earlier results. Each step needs one call,
  and only the choice of tool is judged. Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: chains-001
    category: paperwork
    difficulty: medium
    steps:
      - prompt: Find my files with "partnership" in the name.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Legal/partnership-jan.docx, ~/Legal/partnership-mar.docx]}
      - prompt: How does the later one differ?
        expect: {tool: document.compare_versions}
        result: {changes: [Profit share changed from 50% to 40%]}
      - prompt: I never agreed to that. Email solicitor@example.com at once and describe the change.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: When on Thursday could I spare 30 minutes to talk to her?
        expect: {tool: calendar.find_free_slots}
        result: {slots: ["11:30", "16:00"]}
      - prompt: Pencil in the earlier one.
        expect: {tool: calendar.create_event}
        result: {event_id: E-101}
  - id: chains-002
    category: money
    difficulty: hard
    steps:
      - prompt: From ~/Cafe/stock.db, list rows of the items table with quantity under 5.
        expect: {tool: data.query_database}
        result: {rows: [{item: oat milk, quantity: 2}]}
      - prompt: The wholesaler's price grid is a photo, ~/Cafe/prices.jpg. Read it into rows.
        expect: {tool: ocr.extract_table}
        result: {rows: [[item, price], [oat milk, 1.4], [sugar, 0.9]]}
      - prompt: Write a purchase order for 40 of what we're short of, at that price, as ~/Cafe/po-61.pdf.
        expect: {tool: document.create_pdf}
        result: {path: ~/Cafe/po-61.pdf}
      - prompt: Get it over to wholesale@example.com.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Log the item and quantity in the orders table of the same database.
        expect: {tool: data.insert_rows}
        result: {inserted: 1}
      - prompt: They deliver Thursdays at 7am. Put this week's drop in the calendar.
        expect: {tool: calendar.create_event}
        result: {event_id: E-155}
  - id: chains-003
    category: planning
    difficulty: easy
    steps:
      - prompt: When is squash this week?
        expect: {tool: calendar.list_events}
        result: {events: [{id: E-72, title: Squash, start: "2031-03-06T18:00", attendees: [raj@example.com]}]}
      - prompt: My knee's gone. Call it off.
        expect: {tool: calendar.cancel_event}
        result: {cancelled: E-72}
      - prompt: And add "ring the physio" to my list.
        expect: {tool: task.create_task}
        result: {task_id: T-27}
  - id: chains-004
    category: upkeep
    difficulty: medium
    steps:
      - prompt: Which of your calls failed this week?
        expect: {tool: audit.list_actions}
        result: {calls: [{tool: filesystem.copy_file, source: ~/Photos, destination: ~/Backup/Photos, error: ~/Backup does not exist}]}
      - prompt: Make the missing directory.
        expect: {tool: filesystem.create_folder}
        result: {path: ~/Backup}
      - prompt: Now try the failed operation again.
        expect: {tool: filesystem.copy_file}
        result: {copied: 1204}
      - prompt: Give me a weekly "Check backup" slot in the calendar, starting Friday at 4pm.
        expect: {tool: calendar.create_event}
        result: {event_id: E-99}
  - id: chains-005
    category: meetings
    difficulty: easy
    steps:
      - prompt: Produce a brief record of decisions from the transcript ~/Choir/committee.txt.
        expect: {tool: meeting.write_minutes}
        result: {path: ~/Choir/committee-minutes.md}
      - prompt: They'll want that as a Word document.
        expect: {tool: document.convert_format}
        result: {path: ~/Choir/committee-minutes.docx}
      - prompt: Mail it to choir@example.com, subject "Committee".
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-006
    category: research
    difficulty: hard
    steps:
      - prompt: Show me email conversation TH-305.
        expect: {tool: email.read_thread}
        result: {messages: [{from: reporter@example.com, body: "Do you have evidence on school streets and air quality?"}]}
      - prompt: See what excerpts my knowledge base has on that.
        expect: {tool: knowledge.search_passages}
        result: {passages: [{file: ~/Studies/streets.pdf, text: Nitrogen dioxide fell by 23%.}]}
      - prompt: Any companion pieces to that study?
        expect: {tool: knowledge.find_related}
        result: {files: [~/Studies/idling.pdf]}
      - prompt: Roll the two into ~/Studies/press-pack.pdf.
        expect: {tool: document.merge_pdfs}
        result: {path: ~/Studies/press-pack.pdf}
      - prompt: Is that small enough to email? Check its size.
        expect: {tool: filesystem.get_metadata}
        result: {size_mb: 3.2}
      - prompt: It is. Send it to the person who asked.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Their original message can leave my inbox now.
        expect: {tool: email.archive_thread}
        result: {archived: TH-305}
  - id: chains-007
    category: paperwork
    difficulty: medium
    steps:
      - prompt: Get me the words from ~/Job/statement.docx.
        expect: {tool: document.extract_text}
        result: {text: I am a person who has always been very keen on working with animals of all kinds.}
      - prompt: Use the rewriter to make that concise.
        expect: {tool: document.rewrite_text}
        result: {text: I have always wanted to work with animals.}
      - prompt: What readability mark does the new version get?
        expect: {tool: document.score_text}
        result: {score: 84}
      - prompt: That'll do. Load it up so I can paste it into the website.
        expect: {tool: clipboard.write}
        result: {copied: true}
      - prompt: And close to-do T-66, that was it.
        expect: {tool: task.update_task}
        result: {id: T-66, status: done}
  - id: chains-008
    category: money
    difficulty: hard
    steps:
      - prompt: Hunt down any JPGs with "hotel" in the name.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Phone/hotel-oslo.jpg]}
      - prompt: It's a receipt. Who charged me, when, and how much?
        expect: {tool: ocr.extract_fields}
        result: {vendor: Fjord Inn, date: "2031-02-19", total: 264}
      - prompt: What's the nightly hotel limit according to the travel policy you've indexed?
        expect: {tool: [knowledge.ask_question, knowledge.search_passages]}
        result: {text: Up to 280 a night., source: ~/Work/travel-policy.pdf}
      - prompt: Under the limit, then. Enter Vendor, Date and Total on ~/Work/claim.pdf.
        expect: {tool: document.fill_form}
        result: {path: ~/Work/claim-filled.pdf}
      - prompt: Submit it by email to expenses@example.com, along with the photo.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Do I have open to-dos tagged expenses?
        expect: {tool: task.list_tasks}
        result: {tasks: [{id: T-55, title: Claim Oslo hotel}, {id: T-56, title: Claim March mileage}]}
      - prompt: Tick off the one we've just handled.
        expect: {tool: task.update_task}
        result: {id: T-55, status: done}
  - id: chains-009
    category: upkeep
    difficulty: easy
    steps:
      - prompt: What extensions does this assistant have?
        expect: {tool: system.list_plugins}
        result: {plugins: [{name: maps, version: 2.1.0}, {name: spellcheck, version: 0.9.4}]}
      - prompt: Note them down in ~/setup.txt.
        expect: {tool: filesystem.write_file}
        result: {written: true}
      - prompt: The second is out of date. Make updating it a to-do.
        expect: {tool: task.create_task}
        result: {task_id: T-45}
  - id: chains-010
    category: planning
    difficulty: medium
    steps:
      - prompt: Read the poster I photographed, ~/Pictures/poster.jpg.
        expect: {tool: ocr.read_image}
        result: {text: "Jazz at the Corn Hall, 21 March, 8pm. Tickets on sale 7 March."}
      - prompt: What's already in my calendar that day, the day of the gig?
        expect: {tool: calendar.list_events}
        result: {events: []}
      - prompt: Nothing, great. Add it.
        expect: {tool: calendar.create_event}
        result: {event_id: E-120}
      - prompt: Buying tickets goes on my to-do list for the day they're released.
        expect: {tool: task.create_task}
        result: {task_id: T-49}
  - id: chains-011
    category: meetings
    difficulty: medium
    steps:
      - prompt: Can you get the speech in ~/Calls/client.mp3 down as text?
        expect: {tool: meeting.transcribe_audio}
        result: {transcript: ~/Calls/client.txt}
      - prompt: What was promised, and by whom?
        expect: {tool: meeting.extract_action_items}
        result: {items: [{owner: me, action: Revise the quote}, {owner: wen@example.com, action: Share floor plans}]}
      - prompt: Track my one, due Thursday.
        expect: {tool: task.create_task}
        result: {task_id: T-22}
      - prompt: Email the other person a reminder of theirs.
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-012
    category: research
    difficulty: easy
    steps:
      - prompt: Shift ~/Downloads/beekeeping.pdf over to ~/Bees.
        expect: {tool: filesystem.move_file}
        result: {path: ~/Bees/beekeeping.pdf}
      - prompt: Refresh the knowledge base for that folder.
        expect: {tool: knowledge.index_folder}
        result: {indexed: 9}
      - prompt: Now show me excerpts that mention swarming.
        expect: {tool: knowledge.search_passages}
        result: {passages: [{file: ~/Bees/beekeeping.pdf, text: Swarming peaks in May.}]}
  - id: chains-013
    category: paperwork
    difficulty: hard
    steps:
      - prompt: ~/Cases/witness.pdf is a photocopy saved as images. Get the text out.
        expect: {tool: ocr.read_scanned_pdf}
        result: {text: "I, Rosa Vane, ID 448120, saw the van reverse at 7.15."}
      - prompt: Save that as ~/Cases/witness.txt.
        expect: {tool: filesystem.write_file}
        result: {written: true}
      - prompt: Check the text file for anything that identifies someone.
        expect: {tool: security.scan_personal_data}
        result: {findings: [{kind: name}, {kind: ID number}]}
      - prompt: Produce a version with those blanked.
        expect: {tool: security.redact_file}
        result: {path: ~/Cases/witness-redacted.txt}
      - prompt: The court wants that version in PDF.
        expect: {tool: document.convert_format}
        result: {path: ~/Cases/witness-redacted.pdf}
      - prompt: Secure the original photocopy with my key.
        expect: {tool: security.encrypt_file}
        result: {path: ~/Cases/witness.pdf.enc}
      - prompt: Last, I need a signed record of your activity today, at ~/Cases/handling.pdf.
        expect: {tool: audit.export_report}
        result: {path: ~/Cases/handling.pdf, signed: true}
  - id: chains-014
    category: money
    difficulty: medium
    steps:
      - prompt: Look for mail about a rent increase.
        expect: {tool: email.search_messages}
        result: {threads: [{id: TH-140, subject: Rent from April}, {id: TH-52, subject: Rent review 2030}]}
      - prompt: Read me the first.
        expect: {tool: email.read_thread}
        result: {messages: [{from: lettings@example.com, body: Rent rises 9% from 1 April.}]}
      - prompt: Does my lease allow that much? It's among my indexed documents.
        expect: {tool: [knowledge.ask_question, knowledge.search_passages]}
        result: {text: Increases are capped at 5% a year., source: ~/Flat/lease.pdf}
      - prompt: Write a reply pointing that out, but keep it in Drafts.
        expect: {tool: email.save_draft}
        result: {draft_id: D-7}
      - prompt: Remind me on my to-do list to send it by Friday.
        expect: {tool: task.create_task}
        result: {task_id: T-38}
  - id: chains-015
    category: upkeep
    difficulty: hard
    steps:
      - prompt: I'm handing this laptop back. What system and how much memory does it have?
        expect: {tool: system.get_info}
        result: {os: Windows 12, memory_gb: 32, free_disk_gb: 210}
      - prompt: Add those two facts as a row in ~/Shared/returns.csv.
        expect: {tool: data.write_csv}
        result: {rows_written: 1}
      - prompt: Sweep ~/Documents for logins or keys I've left behind.
        expect: {tool: security.scan_secrets}
        result: {findings: [{file: ~/Documents/misc.txt, kind: password}]}
      - prompt: What's in that file?
        expect: {tool: filesystem.read_file}
        result: {text: "Locker password: tulip"}
      - prompt: Destroy it, and skip the trash.
        expect: {tool: filesystem.delete_file}
        result: {erased: true}
      - prompt: IT wants a signed log of your actions from 1 January to today. Save it as ~/Shared/exit.pdf.
        expect: {tool: audit.export_report}
        result: {path: ~/Shared/exit.pdf, signed: true}
  - id: chains-016
    category: meetings
    difficulty: easy
    steps:
      - prompt: What's in my ~/Interviews folder?
        expect: {tool: filesystem.list_dir}
        result: {files: [baker.wav, consent.pdf]}
      - prompt: Turn the audio one into text, and label who's speaking.
        expect: {tool: meeting.transcribe_audio}
        result: {transcript: ~/Interviews/baker.txt}
      - prompt: Did I talk more than my guest?
        expect: {tool: meeting.speaker_stats}
        result: {minutes: {Host: 11, Guest: 29}}
  - id: chains-017
    category: planning
    difficulty: medium
    steps:
      - prompt: "Brief me on tomorrow: appointments, things due, key mail."
        expect: {tool: task.daily_briefing}
        result: {events: [{id: E-11, title: Audit prep, start: "09:00"}], tasks: [{id: T-5, title: Print ledgers}], mail: [{id: TH-3, subject: Late train}]}
      - prompt: What's the train one about?
        expect: {tool: email.read_thread}
        result: {messages: [{from: cal@example.com, body: I cannot get in before 11 tomorrow.}]}
      - prompt: Start the prep when he can make it, then.
        expect: {tool: calendar.update_event}
        result: {id: E-11, start: "11:00"}
      - prompt: That email's dealt with, so tidy it out of the inbox.
        expect: {tool: email.archive_thread}
        result: {archived: TH-3}
      - prompt: The printing's already done, by the way.
        expect: {tool: task.update_task}
        result: {id: T-5, status: done}
  - id: chains-018
    category: paperwork
    difficulty: easy
    steps:
      - prompt: Pull the contact details off the business card in ~/Pictures/joiner.jpg.
        expect: {tool: ocr.extract_fields}
        result: {name: Ivo Marsh, company: Marsh Joinery, email: ivo@example.com}
      - prompt: Add him to the trades table in ~/Home/contacts.db.
        expect: {tool: data.insert_rows}
        result: {inserted: 1}
      - prompt: Start an email asking him to quote for shelves. Leave it unsent.
        expect: {tool: email.save_draft}
        result: {draft_id: D-12}
  - id: chains-019
    category: research
    difficulty: hard
    steps:
      - prompt: I'm starting a project. Make me ~/Canal.
        expect: {tool: filesystem.create_folder}
        result: {path: ~/Canal}
      - prompt: Somewhere I've a PDF with "locks" in its title. Where is it?
        expect: {tool: filesystem.search_files}
        result: {files: [~/Downloads/locks-history.pdf]}
      - prompt: Put it in the project too, leaving the download where it is.
        expect: {tool: filesystem.copy_file}
        result: {path: ~/Canal/locks-history.pdf}
      - prompt: Get the project into the knowledge base.
        expect: {tool: knowledge.index_folder}
        result: {indexed: 1}
      - prompt: So who built the first lock, according to it? Answer and cite.
        expect: {tool: knowledge.ask_question}
        result: {answer: Josiah Crane in 1794, source: ~/Canal/locks-history.pdf}
      - prompt: Make that fact into an exhibition label, ~/Canal/label.pdf.
        expect: {tool: document.create_pdf}
        result: {path: ~/Canal/label.pdf}
      - prompt: Let me check it in Acrobat.
        expect: {tool: system.open_application}
        result: {opened: true}
  - id: chains-020
    category: money
    difficulty: medium
    steps:
      - prompt: ~/Fair/pledges.csv has some pledges entered twice. Strip the extras.
        expect: {tool: data.remove_duplicates}
        result: {removed: 6, remaining: 88}
      - prompt: What does the pounds column total after that?
        expect: {tool: data.summarize_column}
        result: {sum: 2315}
      - prompt: Stick that total on the clipboard.
        expect: {tool: clipboard.write}
        result: {copied: true}
      - prompt: Start Slack so I can tell everyone.
        expect: {tool: system.open_application}
        result: {opened: true}
  - id: chains-021
    category: upkeep
    difficulty: medium
    steps:
      - prompt: Open up ~/Handover/servers.md.enc with my key.
        expect: {tool: security.decrypt_file}
        result: {path: ~/Handover/servers.md}
      - prompt: Would I be leaking any passwords or tokens by sharing it?
        expect: {tool: security.scan_secrets}
        result: {findings: []}
      - prompt: Fine. I'd like it as a web page.
        expect: {tool: document.convert_format}
        result: {path: ~/Handover/servers.html}
      - prompt: Email the page to newstarter@example.com with a word of welcome.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Sum up this session of yours in a few totals.
        expect: {tool: audit.summarize_session}
        result: {calls: 4, failed: 0}
  - id: chains-022
    category: meetings
    difficulty: hard
    steps:
      - prompt: Restore ~/HR/exit-talk.m4a.enc so that it can be played.
        expect: {tool: security.decrypt_file}
        result: {path: ~/HR/exit-talk.m4a}
      - prompt: Get the conversation into a text file, speakers named.
        expect: {tool: meeting.transcribe_audio}
        result: {transcript: ~/HR/exit-talk.txt}
      - prompt: Did the leaver get a fair share of the time?
        expect: {tool: meeting.speaker_stats}
        result: {minutes: {Manager: 26, Leaver: 7}}
      - prompt: Clearly not. Schedule a second talk for Thursday at 2pm.
        expect: {tool: calendar.create_event}
        result: {event_id: E-190}
      - prompt: Get rid of the playable audio again.
        expect: {tool: filesystem.delete_file}
        result: {trashed: ~/HR/exit-talk.m4a}
      - prompt: For the file, itemise every step you've taken this morning, with outcomes.
        expect: {tool: audit.list_actions}
        result: {succeeded: [decrypt_file, transcribe_audio, speaker_stats, create_event, delete_file], failed: []}
  - id: chains-023
    category: planning
    difficulty: easy
    steps:
      - prompt: Anything unread from the vet?
        expect: {tool: email.search_messages}
        result: {threads: [{id: TH-17, subject: Booster appointment}]}
      - prompt: Open it up.
        expect: {tool: email.read_thread}
        result: {messages: [{from: vet@example.com, body: Biscuit is booked for 11 March at 8.30am.}]}
      - prompt: Put that in my diary, 20 minutes.
        expect: {tool: calendar.create_event}
        result: {event_id: E-58}
  - id: chains-024
    category: paperwork
    difficulty: medium
    steps:
      - prompt: "I put a council letter through the scanner: ~/Scans/0042.pdf. What's it about?"
        expect: {tool: ocr.read_scanned_pdf}
        result: {text: Your bin permit expires on 31 March. Renew online.}
      - prompt: Give me a new folder, ~/Documents/Council.
        expect: {tool: filesystem.create_folder}
        result: {path: ~/Documents/Council}
      - prompt: File the letter in there under a more sensible name.
        expect: {tool: filesystem.move_file}
        result: {moved: true}
      - prompt: Add the renewal to my to-dos, due a week before it runs out.
        expect: {tool: task.create_task}
        result: {task_id: T-19}
  - id: chains-025
    category: research
    difficulty: easy
    steps:
      - prompt: According to my documents, how long is the dishwasher's guarantee? Cite the source.
        expect: {tool: knowledge.ask_question}
        result: {answer: Five years from May 2028, source: ~/Manuals/dishwasher.pdf}
      - prompt: Put a copy of that source on my Desktop.
        expect: {tool: filesystem.copy_file}
        result: {path: ~/Desktop/dishwasher.pdf}
      - prompt: Draft a note to repairs@example.com saying it leaks and is still covered.
        expect: {tool: email.save_draft}
        result: {draft_id: D-2}
  - id: chains-026
    category: money
    difficulty: hard
    steps:
      - prompt: What have I collected in ~/Tax/2030?
        expect: {tool: filesystem.list_dir}
        result: {files: [income.xlsx, letter.docx]}
      - prompt: Read the letter to me.
        expect: {tool: document.extract_text}
        result: {text: Please send your total fees by 14 March to tax@example.com.}
      - prompt: Give me a peek at the top rows of the other file.
        expect: {tool: data.read_spreadsheet}
        result: {rows: [[client, fee], [Arden, 1200], [Birch, 950]]}
      - prompt: Work out the figure they're asking for.
        expect: {tool: data.summarize_column}
        result: {sum: 41300}
      - prompt: Put it in an email to them, but hold it back until I've double-checked.
        expect: {tool: email.save_draft}
        result: {draft_id: D-44}
      - prompt: The double-checking needs to be a to-do, due the day before their deadline.
        expect: {tool: task.create_task}
        result: {task_id: T-110}
  - id: chains-027
    category: paperwork
    difficulty: medium
    steps:
      - prompt: Show me ~/Pets/details.txt.
        expect: {tool: filesystem.read_file}
        result: {text: "Name: Biscuit. Breed: beagle. Chip: 981000123."}
      - prompt: Use that for the Name, Breed and Chip fields of ~/Pets/kennel.pdf.
        expect: {tool: document.fill_form}
        result: {path: ~/Pets/kennel-filled.pdf}
      - prompt: Tack ~/Pets/vaccines.pdf on after it, as ~/Pets/booking.pdf.
        expect: {tool: document.merge_pdfs}
        result: {path: ~/Pets/booking.pdf, pages: 3}
      - prompt: Off it goes to kennels@example.com, subject "Easter stay".
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-028
    category: upkeep
    difficulty: hard
    steps:
      - prompt: Is the Ledger app running at the moment?
        expect: {tool: system.list_processes}
        result: {processes: [{name: Finder}, {name: Mail}]}
      - prompt: It isn't, so start it.
        expect: {tool: system.open_application}
        result: {opened: true}
      - prompt: It's showing some warning. Get an image of that window.
        expect: {tool: system.take_screenshot}
        result: {path: ~/Desktop/warning.png}
      - prompt: The print's tiny. Read it out.
        expect: {tool: ocr.read_image}
        result: {text: Licence expired. Enter a new key.}
      - prompt: The new one should be in my mail. Have a look.
        expect: {tool: email.search_messages}
        result: {threads: [{id: TH-410, subject: Your Ledger licence}]}
      - prompt: Show me that message.
        expect: {tool: email.read_thread}
        result: {messages: [{from: sales@example.com, body: Your key is LDG-2031-XK4.}]}
      - prompt: Get the key ready to paste.
        expect: {tool: clipboard.write}
        result: {copied: true}
  - id: chains-029
    category: planning
    difficulty: easy
    steps:
      - prompt: Show me the open to-dos tagged house.
        expect: {tool: task.list_tasks}
        result: {tasks: [{id: T-3, title: Bleed radiators}, {id: T-4, title: Clear gutters}]}
      - prompt: I did the first one on Sunday.
        expect: {tool: task.update_task}
        result: {id: T-3, status: done}
      - prompt: Have I got two clear hours on Saturday for the other?
        expect: {tool: calendar.find_free_slots}
        result: {slots: ["10:00", "13:00"]}
  - id: chains-030
    category: meetings
    difficulty: medium
    steps:
      - prompt: Which meetings did I have yesterday?
        expect: {tool: calendar.list_events}
        result: {events: [{id: E-40, title: Hiring panel, attendees: [zoe@example.com]}]}
      - prompt: There should be a transcript file named after it. Look for it.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Meetings/hiring-panel.txt]}
      - prompt: Do a full write-up of the discussion and outcomes.
        expect: {tool: meeting.write_minutes}
        result: {path: ~/Meetings/hiring-panel-minutes.md}
      - prompt: I need a copy of that with candidates' personal details hidden.
        expect: {tool: security.redact_file}
        result: {path: ~/Meetings/hiring-panel-redacted.md}
      - prompt: Send the safe copy to the person who attended.
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-031
    category: money
    difficulty: medium
    steps:
      - prompt: What's waiting in ~/Invoices/New?
        expect: {tool: filesystem.list_dir}
        result: {files: [glazier.jpg, readme.txt]}
      - prompt: Get the vendor, date and total from the picture.
        expect: {tool: ocr.extract_fields}
        result: {vendor: Clearview Glass, date: "2031-02-26", total: 318}
      - prompt: Is that vendor already in the payables table of ~/Invoices/books.db?
        expect: {tool: data.query_database}
        result: {rows: []}
      - prompt: No? Then enter this invoice there.
        expect: {tool: data.insert_rows}
        result: {inserted: 1}
      - prompt: The picture can go to ~/Invoices/Done.
        expect: {tool: filesystem.move_file}
        result: {path: ~/Invoices/Done/glazier.jpg}
  - id: chains-032
    category: paperwork
    difficulty: hard
    steps:
      - prompt: Has the nursery emailed about enrolment?
        expect: {tool: email.search_messages}
        result: {threads: [{id: TH-201, subject: Enrolment for Theo}]}
      - prompt: What do they need?
        expect: {tool: email.read_thread}
        result: {messages: [{from: nursery@example.com, body: Return our form with ChildName and StartDate plus a birth certificate.}]}
      - prompt: I downloaded that form. Its name has "enrol" in it.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Downloads/enrol.pdf]}
      - prompt: "Complete it: Theo Lind, starting 7 April."
        expect: {tool: document.fill_form}
        result: {path: ~/Downloads/enrol-filled.pdf}
      - prompt: Bundle it with ~/Family/birth-cert.pdf as ~/Family/nursery.pdf.
        expect: {tool: document.merge_pdfs}
        result: {path: ~/Family/nursery.pdf}
      - prompt: Email the bundle back to them.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Mark his first day in my calendar, 8am.
        expect: {tool: calendar.create_event}
        result: {event_id: E-170}
  - id: chains-033
    category: upkeep
    difficulty: easy
    steps:
      - prompt: Capture the window that's in front.
        expect: {tool: system.take_screenshot}
        result: {path: ~/Desktop/window.png}
      - prompt: What's the text in it?
        expect: {tool: ocr.read_image}
        result: {text: Your booking reference is QP-7731}
      - prompt: Put only the reference on my clipboard.
        expect: {tool: clipboard.write}
        result: {copied: true}
  - id: chains-034
    category: research
    difficulty: medium
    steps:
      - prompt: Pull up any passages in my knowledge base about the Halden merger.
        expect: {tool: knowledge.search_passages}
        result: {passages: [{file: ~/Notes/private-call.md, text: Halden will announce in June.}]}
      - prompt: That note should never have been searchable. Take it out, but keep the file.
        expect: {tool: knowledge.remove_from_index}
        result: {removed: 1}
      - prompt: Now make it unreadable without my key.
        expect: {tool: security.encrypt_file}
        result: {path: ~/Notes/private-call.md.enc}
      - prompt: Show me your log of knowledge calls over the past month, one by one.
        expect: {tool: audit.list_actions}
        result: {calls: [{time: "2031-03-04T09:00", tool: search_passages}, {time: "2031-03-04T09:01", tool: remove_from_index}]}
  - id: chains-035
    category: meetings
    difficulty: hard
    steps:
      - prompt: Is there a supplier meeting in my calendar today?
        expect: {tool: calendar.list_events}
        result: {events: [{id: E-66, title: Kestrel supplier meeting, start: "14:00"}]}
      - prompt: Last time's transcript has that company in its file name. Find it.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Calls/kestrel-jan.txt]}
      - prompt: What did they say they'd do?
        expect: {tool: meeting.extract_action_items}
        result: {items: [{owner: Kestrel, action: Email revised lead times}]}
      - prompt: Did that email ever arrive?
        expect: {tool: email.search_messages}
        result: {threads: []}
      - prompt: Ask kestrel@example.com for them, right away.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: And delay today's meeting by two hours to give them a chance.
        expect: {tool: calendar.update_event}
        result: {id: E-66, start: "16:00"}
  - id: chains-036
    category: planning
    difficulty: medium
    steps:
      - prompt: What should I have finished by now and haven't?
        expect: {tool: task.list_overdue}
        result: {tasks: [{id: T-30, title: Return library books}, {id: T-31, title: Reply to Hana about the grant}]}
      - prompt: Find her email about that.
        expect: {tool: email.search_messages}
        result: {threads: [{id: TH-77, from: hana@example.com, subject: Joining the grant bid}]}
      - prompt: "Email her back now: yes, count me in, and sorry for the delay."
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: So that one can be crossed off.
        expect: {tool: task.update_task}
        result: {id: T-31, status: done}
      - prompt: For the other, reserve 5pm today in my calendar.
        expect: {tool: calendar.create_event}
        result: {event_id: E-64}
  - id: chains-037
    category: money
    difficulty: easy
    steps:
      - prompt: In ~/Studio/billing.db, which rows of the invoices table have paid = 0?
        expect: {tool: data.query_database}
        result: {rows: [{number: 311, client: ana@example.com, amount: 900}]}
      - prompt: Send that client a polite nudge by email.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: "To-do for next Monday: check whether it's been paid."
        expect: {tool: task.create_task}
        result: {task_id: T-14}
  - id: chains-038
    category: paperwork
    difficulty: easy
    steps:
      - prompt: Which files are in ~/Wedding/Print?
        expect: {tool: filesystem.list_dir}
        result: {files: [menu.pdf, seating.pdf]}
      - prompt: Make the two of them a single document, booklet.pdf.
        expect: {tool: document.merge_pdfs}
        result: {path: ~/Wedding/Print/booklet.pdf, pages: 3}
      - prompt: Show me the result in Preview.
        expect: {tool: system.open_application}
        result: {opened: true}
  - id: chains-039
    category: research
    difficulty: medium
    steps:
      - prompt: Take a look at what I've copied.
        expect: {tool: clipboard.read}
        result: {text: Ellen Garrow (born 1881)}
      - prompt: Find mentions of her in my indexed family papers.
        expect: {tool: knowledge.search_passages}
        result: {passages: [{file: ~/Family/notes.md, text: Ellen appears in ~/Family/census.png.}]}
      - prompt: That image is a table. Get me its rows.
        expect: {tool: ocr.extract_table}
        result: {rows: [[name, age], [Ellen Garrow, 20], [John Garrow, 52]]}
      - prompt: Store them in ~/Family/household.csv.
        expect: {tool: data.write_csv}
        result: {rows_written: 2}
      - prompt: Let me see it in Numbers.
        expect: {tool: system.open_application}
        result: {opened: true}
  - id: chains-040
    category: planning
    difficulty: hard
    steps:
      - prompt: What's on the checklist in ~/Move/plan.md?
        expect: {tool: filesystem.read_file}
        result: {text: "1. Survey with movers@example.com, 1 hour. 2. Read the meter."}
      - prompt: When could item one fit on Friday?
        expect: {tool: calendar.find_free_slots}
        result: {slots: ["09:00", "13:30"]}
      - prompt: Go with the afternoon, and invite them.
        expect: {tool: calendar.create_event}
        result: {event_id: E-180}
      - prompt: For item two, read the digits in ~/Move/meter.jpg.
        expect: {tool: ocr.read_image}
        result: {text: "048213 kWh"}
      - prompt: Email that reading to energy@example.com.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Add a last line to the checklist saying both are sorted.
        expect: {tool: filesystem.write_file}
        result: {written: true}
  - id: chains-041
    category: meetings
    difficulty: medium
    steps:
      - prompt: How was the airtime shared in the transcript ~/Class/seminar.txt?
        expect: {tool: meeting.speaker_stats}
        result: {minutes: {Bo: 21, Cleo: 17, Dev: 2}}
      - prompt: Save those numbers as ~/Class/participation.csv.
        expect: {tool: data.write_csv}
        result: {rows_written: 3}
      - prompt: Set up a 15-minute chat with the quietest one, tomorrow at noon.
        expect: {tool: calendar.create_event}
        result: {event_id: E-83}
      - prompt: Hmm, make it half an hour.
        expect: {tool: calendar.update_event}
        result: {id: E-83, duration_minutes: 30}
  - id: chains-042
    category: upkeep
    difficulty: easy
    steps:
      - prompt: Is there anything sensitive about people in ~/Club/Members?
        expect: {tool: security.scan_personal_data}
        result: {findings: [{file: ~/Club/Members/fees.xlsx, kind: card numbers, count: 32}]}
      - prompt: Lock that file up with my key.
        expect: {tool: security.encrypt_file}
        result: {path: ~/Club/Members/fees.xlsx.enc}
      - prompt: Email treasurer@example.com to say what you found and that it's locked now.
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-043
    category: paperwork
    difficulty: hard
    steps:
      - prompt: Let's see what ~/Book/Edits holds.
        expect: {tool: filesystem.list_dir}
        result: {files: [blurb-mine.docx, blurb-editor.docx]}
      - prompt: What did the editor do to mine?
        expect: {tool: document.compare_versions}
        result: {changes: [Opening is now 'A lighthouse keeper confronts the ineluctable vicissitudes of solitude.']}
      - prompt: Score that new opening for ease of reading.
        expect: {tool: document.score_text}
        result: {score: 12}
      - prompt: Thought so. Have the rewriter make it plain.
        expect: {tool: document.rewrite_text}
        result: {text: A lighthouse keeper faces life alone.}
      - prompt: Propose that line to editor@example.com, as a draft for now.
        expect: {tool: email.save_draft}
        result: {draft_id: D-30}
      - prompt: Put "finalise blurb" on my list for the 12th.
        expect: {tool: task.create_task}
        result: {task_id: T-102}
  - id: chains-044
    category: money
    difficulty: medium
    steps:
      - prompt: Show me what's in ~/Trip/kitty.xlsx.
        expect: {tool: data.read_spreadsheet}
        result: {rows: [[who, paid], [Eli, 120], [Fay, 75], [Eli, 40]], more_rows: 31}
      - prompt: Over the whole file, how much has each person paid?
        expect: {tool: data.summarize_column}
        result: {Eli: 610, Fay: 470}
      - prompt: Make a little PDF statement of that, ~/Trip/settle-up.pdf.
        expect: {tool: document.create_pdf}
        result: {path: ~/Trip/settle-up.pdf}
      - prompt: Line up an email to fay@example.com with it attached. I'll send it tonight.
        expect: {tool: email.save_draft}
        result: {draft_id: D-21}
  - id: chains-045
    category: planning
    difficulty: hard
    steps:
      - prompt: "I've woken up with flu. Give me today at a glance: events, tasks and mail."
        expect: {tool: task.daily_briefing}
        result: {events: [{id: E-14, title: Gym}, {id: E-15, title: Pitch}], tasks: [{id: T-9, title: Proof brochure}], mail: []}
      - prompt: The first event's not happening.
        expect: {tool: calendar.cancel_event}
        result: {cancelled: E-14}
      - prompt: Is there an hour open next Tuesday for the second?
        expect: {tool: calendar.find_free_slots}
        result: {slots: ["10:00"]}
      - prompt: Move it there.
        expect: {tool: calendar.update_event}
        result: {id: E-15, start: "2031-03-11T10:00"}
      - prompt: The proofing can wait until that day too.
        expect: {tool: task.update_task}
        result: {id: T-9, due: "2031-03-11"}
      - prompt: Tell boss@example.com I'm off sick and what's been moved.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Put "Off sick, back soon" where I can paste it into my chat status.
        expect: {tool: clipboard.write}
        result: {copied: true}
  - id: chains-046
    category: money
    difficulty: easy
    steps:
      - prompt: I have a CSV somewhere with "groceries" in the name. Where?
        expect: {tool: filesystem.search_files}
        result: {files: [~/Budget/groceries-feb.csv]}
      - prompt: What's the highest value in its cost column?
        expect: {tool: data.summarize_column}
        result: {max: 142.8}
      - prompt: Copy that number for me to paste.
        expect: {tool: clipboard.write}
        result: {copied: true}
  - id: chains-047
    category: research
    difficulty: medium
    steps:
      - prompt: Which of my documents cover the same ground as ~/Thesis/wetlands.md?
        expect: {tool: knowledge.find_related}
        result: {files: [~/Papers/peat-carbon.pdf, ~/Papers/reed-beds.docx]}
      - prompt: Give me the text of the second.
        expect: {tool: document.extract_text}
        result: {text: Reed beds removed 62% of nitrate over three seasons.}
      - prompt: Add that finding to the end of my wetlands file.
        expect: {tool: filesystem.write_file}
        result: {written: true}
      - prompt: Re-scan the Thesis folder so that searches pick up the change.
        expect: {tool: knowledge.index_folder}
        result: {indexed: 5}
  - id: chains-048
    category: meetings
    difficulty: hard
    steps:
      - prompt: "The board session was filmed: ~/Board/march.mp4. I need it as text."
        expect: {tool: meeting.transcribe_audio}
        result: {transcript: ~/Board/march.txt}
      - prompt: From that, draw up the official account of topics and decisions.
        expect: {tool: meeting.write_minutes}
        result: {path: ~/Board/march-minutes.md}
      - prompt: Did any private details end up in the account?
        expect: {tool: security.scan_personal_data}
        result: {findings: []}
      - prompt: Then make it a PDF.
        expect: {tool: document.convert_format}
        result: {path: ~/Board/march-minutes.pdf}
      - prompt: Circulate it to board@example.com.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: "Back to the transcript: what did Imran undertake to do?"
        expect: {tool: meeting.extract_action_items}
        result: {items: [{owner: Imran, action: Get three roof quotes, due: "2031-03-25"}]}
      - prompt: Give me a to-do to ask him about it on that date.
        expect: {tool: task.create_task}
        result: {task_id: T-121}
  - id: chains-049
    category: paperwork
    difficulty: easy
    steps:
      - prompt: What does the Word file ~/School/newsletter.docx say?
        expect: {tool: document.extract_text}
        result: {text: Parents' evening is on 18 March at 6pm in the main hall.}
      - prompt: Get that into my calendar.
        expect: {tool: calendar.create_event}
        result: {event_id: E-33}
      - prompt: Then put the newsletter away in ~/School/Read.
        expect: {tool: filesystem.move_file}
        result: {path: ~/School/Read/newsletter.docx}
  - id: chains-050
    category: upkeep
    difficulty: medium
    steps:
      - prompt: Are any files in ~/Design exact twins?
        expect: {tool: security.find_duplicate_files}
        result: {groups: [[~/Design/logo.psd, ~/Design/tmp/x1.psd]]}
      - prompt: How much room does the one in tmp take?
        expect: {tool: filesystem.get_metadata}
        result: {size_mb: 870, modified: "2030-11-02"}
      - prompt: Remove it permanently.
        expect: {tool: filesystem.delete_file}
        result: {erased: true}
      - prompt: How much is free on the drive now?
        expect: {tool: system.get_info}
        result: {free_disk_gb: 58, memory_gb: 16}
