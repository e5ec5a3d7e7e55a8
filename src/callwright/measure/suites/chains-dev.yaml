description: >-
  The development set for `chains`: 20 other conversations with the same spread, for tuning. Model-written and
  model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: chains-dev-001
    category: paperwork
    difficulty: medium
    steps:
      - prompt: What's in ~/Visa?
        expect: {tool: filesystem.list_dir}
        result: {files: [form.pdf, passport.jpg]}
      - prompt: Read me all the text on the photo.
        expect: {tool: ocr.read_image}
        result: {text: "PASSPORT Surname OKAFOR Given name ADA No. 5521907"}
      - prompt: Put the surname and number into the Surname and PassportNo boxes of the other file.
        expect: {tool: document.fill_form}
        result: {path: ~/Visa/form-filled.pdf}
      - prompt: Protect the completed one with my key.
        expect: {tool: security.encrypt_file}
        result: {path: ~/Visa/form-filled.pdf.enc}
  - id: chains-dev-002
    category: money
    difficulty: easy
    steps:
      - prompt: What are the shop and total on the receipt in ~/Receipts/ink.jpg?
        expect: {tool: ocr.extract_fields}
        result: {vendor: Inkwell, date: "2031-03-01", total: 23.5}
      - prompt: Add those as a line in ~/Finance/costs.csv.
        expect: {tool: data.write_csv}
        result: {rows_written: 1}
      - prompt: Now bin the photo.
        expect: {tool: filesystem.delete_file}
        result: {trashed: ~/Receipts/ink.jpg}
  - id: chains-dev-003
    category: planning
    difficulty: hard
    steps:
      - prompt: How's today looking overall, with events, to-dos and mail?
        expect: {tool: task.daily_briefing}
        result: {events: [{id: E-5, title: Site visit}], tasks: [{id: T-2, title: Pack hard hat}], mail: [{id: TH-9, subject: Site closed}]}
      - prompt: Open that email.
        expect: {tool: email.read_thread}
        result: {messages: [{from: site@example.com, body: We are shut for high winds. We will offer a new date soon.}]}
      - prompt: Then take the visit off my calendar.
        expect: {tool: calendar.cancel_event}
        result: {cancelled: E-5}
      - prompt: Drop the packing job to low priority.
        expect: {tool: task.update_task}
        result: {id: T-2, priority: low}
      - prompt: Write back to the sender now that any day next week suits me.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: "Append \"4 March: visit lost to weather\" to ~/Site/diary.txt."
        expect: {tool: filesystem.write_file}
        result: {written: true}
      - prompt: Give me the short overview of this session, totals only.
        expect: {tool: audit.summarize_session}
        result: {calls: 6, failed: 0}
  - id: chains-dev-004
    category: upkeep
    difficulty: medium
    steps:
      - prompt: Did I leave any credentials in ~/code/bot?
        expect: {tool: security.scan_secrets}
        result: {findings: [{file: ~/code/bot/old.env, kind: API key}]}
      - prompt: When was that file last changed?
        expect: {tool: filesystem.get_metadata}
        result: {modified: "2029-06-11", size_bytes: 212}
      - prompt: Ancient. Erase it for good.
        expect: {tool: filesystem.delete_file}
        result: {erased: true}
      - prompt: I still have to revoke that key. High-priority to-do, please.
        expect: {tool: task.create_task}
        result: {task_id: T-33}
      - prompt: List each call you've made today, for my incident report.
        expect: {tool: audit.list_actions}
        result: {calls: [security.scan_secrets, filesystem.get_metadata, filesystem.delete_file, task.create_task]}
  - id: chains-dev-005
    category: meetings
    difficulty: hard
    steps:
      - prompt: Find the recording with "editorial" in the name.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Zoom/editorial.mp4]}
      - prompt: I want it in writing, with speakers marked.
        expect: {tool: meeting.transcribe_audio}
        result: {transcript: ~/Zoom/editorial.txt}
      - prompt: What did people commit to?
        expect: {tool: meeting.extract_action_items}
        result: {items: [{owner: lou@example.com, action: Show cover designs, due: "2031-03-10"}]}
      - prompt: When are that person and I both free for half an hour on the due date?
        expect: {tool: calendar.find_free_slots}
        result: {slots: ["10:00", "15:30"]}
      - prompt: Book the morning one as "Covers".
        expect: {tool: calendar.create_event}
        result: {event_id: E-140}
      - prompt: Make everything in that Zoom folder searchable by content.
        expect: {tool: knowledge.index_folder}
        result: {indexed: 6}
  - id: chains-dev-006
    category: research
    difficulty: easy
    steps:
      - prompt: Look in my indexed documents for passages on heat pumps.
        expect: {tool: knowledge.search_passages}
        result: {passages: [{file: ~/Home/survey.pdf, text: A 7 kW heat pump would suffice.}]}
      - prompt: What other documents are like that one?
        expect: {tool: knowledge.find_related}
        result: {files: [~/Home/insulation.docx, ~/Home/grants.pdf]}
      - prompt: Bring the first one up in Word.
        expect: {tool: system.open_application}
        result: {opened: true}
  - id: chains-dev-007
    category: money
    difficulty: medium
    steps:
      - prompt: Get the rows and columns out of ~/Scans/fuel-log.png.
        expect: {tool: ocr.extract_table}
        result: {rows: [[van, litres], [A, 41], [B, 37], [A, 44]]}
      - prompt: Save them as ~/Fleet/fuel.csv.
        expect: {tool: data.write_csv}
        result: {rows_written: 3}
      - prompt: Work out total litres per van from the saved file.
        expect: {tool: data.summarize_column}
        result: {A: 85, B: 37}
      - prompt: Have those totals ready for me to paste.
        expect: {tool: clipboard.write}
        result: {copied: true}
  - id: chains-dev-008
    category: paperwork
    difficulty: easy
    steps:
      - prompt: Find the file with "tenancy" in its name.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Downloads/tenancy.docx]}
      - prompt: Make a PDF out of it.
        expect: {tool: document.convert_format}
        result: {path: ~/Downloads/tenancy.pdf}
      - prompt: Email that to agent@example.com now, subject "Tenancy", and say it's for their records.
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-dev-009
    category: upkeep
    difficulty: hard
    steps:
      - prompt: Everything's crawling. What's using all the memory?
        expect: {tool: system.list_processes}
        result: {processes: [{name: PhotoSync, memory_mb: 9100}, {name: Mail, memory_mb: 420}]}
      - prompt: Locate that program's log. It'll have the same name, ending in .log.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Logs/PhotoSync.log]}
      - prompt: Show me the top 20 lines.
        expect: {tool: filesystem.read_file}
        result: {text: "ERROR 507: upload queue stuck"}
      - prompt: Its error box has just popped up. Snap the screen.
        expect: {tool: system.take_screenshot}
        result: {path: ~/Desktop/screen.png}
      - prompt: Before I share the log, is there anything private about me in it?
        expect: {tool: security.scan_personal_data}
        result: {findings: []}
      - prompt: Good. Mail the log and the picture to support@example.com, quoting the error.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: Add a to-do for Friday to see whether they've answered.
        expect: {tool: task.create_task}
        result: {task_id: T-95}
  - id: chains-dev-010
    category: planning
    difficulty: medium
    steps:
      - prompt: Have I let anything run past its deadline?
        expect: {tool: task.list_overdue}
        result: {tasks: [{id: T-8, title: Write appraisal, due: "2031-02-27"}]}
      - prompt: Where could I fit 90 minutes for it tomorrow?
        expect: {tool: calendar.find_free_slots}
        result: {slots: ["09:30", "14:00"]}
      - prompt: Take the later one.
        expect: {tool: calendar.create_event}
        result: {event_id: E-90, start: "2031-03-05T14:00"}
      - prompt: Change the to-do's deadline to match.
        expect: {tool: task.update_task}
        result: {id: T-8, due: "2031-03-05"}
      - prompt: Tell hr@example.com by email that they'll have it tomorrow evening.
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-dev-011
    category: research
    difficulty: medium
    steps:
      - prompt: Make ~/Allotment/Guides part of my knowledge base.
        expect: {tool: knowledge.index_folder}
        result: {indexed: 14}
      - prompt: Going by those, when should garlic be planted? Give me an answer with its source.
        expect: {tool: knowledge.ask_question}
        result: {answer: October to November, source: ~/Allotment/Guides/alliums.pdf}
      - prompt: Add that answer to the bottom of ~/Allotment/plan.txt.
        expect: {tool: filesystem.write_file}
        result: {written: true}
      - prompt: And give me a to-do to buy bulbs, due on the first day of that period.
        expect: {tool: task.create_task}
        result: {task_id: T-71}
  - id: chains-dev-012
    category: meetings
    difficulty: easy
    steps:
      - prompt: Who took on what in the transcript ~/Meetings/checkin.txt?
        expect: {tool: meeting.extract_action_items}
        result: {items: [{owner: Uma, action: Update the roadmap}, {owner: Leo, action: Price the stand}]}
      - prompt: Make that a two-column table, ~/Meetings/owners.csv.
        expect: {tool: data.write_csv}
        result: {rows_written: 2}
      - prompt: The transcript can go into ~/Meetings/Old now.
        expect: {tool: filesystem.move_file}
        result: {path: ~/Meetings/Old/checkin.txt}
  - id: chains-dev-013
    category: money
    difficulty: hard
    steps:
      - prompt: Unlock ~/Shop/takings.csv.enc.
        expect: {tool: security.decrypt_file}
        result: {path: ~/Shop/takings.csv}
      - prompt: Let me see the first few rows.
        expect: {tool: data.read_spreadsheet}
        result: {rows: [[day, amount], [Mon, 410], [Mon, 410], [Tue, 385]]}
      - prompt: Monday's in there twice. Fix that throughout.
        expect: {tool: data.remove_duplicates}
        result: {removed: 3, remaining: 24}
      - prompt: So what do the amounts come to now?
        expect: {tool: data.summarize_column}
        result: {sum: 9870}
      - prompt: Put that figure in a one-line PDF, ~/Shop/february.pdf.
        expect: {tool: document.create_pdf}
        result: {path: ~/Shop/february.pdf}
      - prompt: Prepare a mail to books@example.com with it attached, for me to look over.
        expect: {tool: email.save_draft}
        result: {draft_id: D-9}
      - prompt: Finally, throw away the unlocked spreadsheet.
        expect: {tool: filesystem.delete_file}
        result: {trashed: ~/Shop/takings.csv}
  - id: chains-dev-014
    category: paperwork
    difficulty: medium
    steps:
      - prompt: I've just copied a paragraph. Can you see it?
        expect: {tool: clipboard.read}
        result: {text: Patrons are requested to refrain from the consumption of comestibles.}
      - prompt: Rate how readable it is.
        expect: {tool: document.score_text}
        result: {score: 18}
      - prompt: Put it through the rewording tool, plain style.
        expect: {tool: document.rewrite_text}
        result: {text: Please do not eat here.}
      - prompt: Keep the new wording in ~/Library/notice.txt.
        expect: {tool: filesystem.write_file}
        result: {written: true}
  - id: chains-dev-015
    category: upkeep
    difficulty: easy
    steps:
      - prompt: Am I running low on disk space?
        expect: {tool: system.get_info}
        result: {os: macOS, free_disk_gb: 4, battery_percent: 81}
      - prompt: Ouch. See whether I have any .iso files lying about.
        expect: {tool: filesystem.search_files}
        result: {files: [~/Downloads/linux.iso]}
      - prompt: Get that off the laptop and onto /Volumes/Spare.
        expect: {tool: filesystem.move_file}
        result: {path: /Volumes/Spare/linux.iso}
  - id: chains-dev-016
    category: research
    difficulty: hard
    steps:
      - prompt: What do my documents give as the lab's freezer temperature? Answer with a citation.
        expect: {tool: knowledge.ask_question}
        result: {answer: minus 70 C, source: ~/Lab/protocol-v1.docx}
      - prompt: That sounds old. Any other files named protocol-something?
        expect: {tool: filesystem.search_files}
        result: {files: [~/Lab/protocol-v1.docx, ~/Lab/New/protocol-v2.docx]}
      - prompt: What's different in the newer one?
        expect: {tool: document.compare_versions}
        result: {changes: [Freezer setting changed from minus 70 C to minus 80 C]}
      - prompt: Have the knowledge base forget the old one.
        expect: {tool: knowledge.remove_from_index}
        result: {removed: 1}
      - prompt: And have it take in the folder that holds the new one.
        expect: {tool: knowledge.index_folder}
        result: {indexed: 3}
      - prompt: Email lab@example.com the correct temperature straight away.
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-dev-017
    category: meetings
    difficulty: medium
    steps:
      - prompt: Are there any .vtt files under ~/Meetings?
        expect: {tool: filesystem.search_files}
        result: {files: [~/Meetings/safety.vtt]}
      - prompt: That's a transcript. Who did most of the talking?
        expect: {tool: meeting.speaker_stats}
        result: {minutes: {Greta: 24, Paul: 9}}
      - prompt: Write up what was covered and decided.
        expect: {tool: meeting.write_minutes}
        result: {path: ~/Meetings/safety-minutes.md}
      - prompt: Attach that to an email for greta@example.com asking her to check it. Don't send it.
        expect: {tool: email.save_draft}
        result: {draft_id: D-4}
  - id: chains-dev-018
    category: planning
    difficulty: easy
    steps:
      - prompt: What have I got on tomorrow?
        expect: {tool: calendar.list_events}
        result: {events: [{id: E-21, title: Haircut, start: "11:00"}, {id: E-22, title: Sales call, start: "15:00"}]}
      - prompt: Shift the second one to 4pm.
        expect: {tool: calendar.update_event}
        result: {id: E-22, start: "16:00", attendees: [ben@example.com]}
      - prompt: Drop the other attendee an email to say so.
        expect: {tool: email.send_message}
        result: {sent: true}
  - id: chains-dev-019
    category: paperwork
    difficulty: hard
    steps:
      - prompt: Show me the contents of the folder ~/Claim.
        expect: {tool: filesystem.list_dir}
        result: {files: [report-scan.pdf, quote.pdf]}
      - prompt: The first is a scan with no selectable text. What does it say?
        expect: {tool: ocr.read_scanned_pdf}
        result: {text: "Burst pipe on 20 Feb. Policy HX-204. Tenant phone 07700 900456."}
      - prompt: Make a copy of it with the phone number blacked out.
        expect: {tool: security.redact_file}
        result: {path: ~/Claim/report-redacted.pdf}
      - prompt: Join that copy and the quote into ~/Claim/bundle.pdf.
        expect: {tool: document.merge_pdfs}
        result: {path: ~/Claim/bundle.pdf, pages: 4}
      - prompt: Send the bundle to claims@example.com with the policy number as the subject.
        expect: {tool: email.send_message}
        result: {sent: true}
      - prompt: I should chase them in a week. Add that to my list.
        expect: {tool: task.create_task}
        result: {task_id: T-80}
  - id: chains-dev-020
    category: money
    difficulty: medium
    steps:
      - prompt: Did the caterer email me a bill?
        expect: {tool: email.search_messages}
        result: {threads: [{id: TH-31, subject: Catering bill for February}]}
      - prompt: What does it say?
        expect: {tool: email.read_thread}
        result: {messages: [{from: cook@example.com, body: Please pay 640 by 12 March.}]}
      - prompt: Make paying it a to-do, due on that date.
        expect: {tool: task.create_task}
        result: {task_id: T-60}
      - prompt: Record the sender and amount in the bills table of ~/Finance/office.db.
        expect: {tool: data.insert_rows}
        result: {inserted: 1}
      - prompt: And clear the conversation out of my inbox.
        expect: {tool: email.archive_thread}
        result: {archived: TH-31}
