description: >-
  Development cases on tools for desk work: conversations, lone requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: desk
cases:
- id: desk-chain-1
  steps:
  - {prompt: Show me the files in my Documents folder, expect: {tool: filesystem.list_dir}, result: {files: [budget.xlsx, notes.txt]}}
  - {prompt: Read the notes, expect: {tool: filesystem.read_file}, result: {text: Call the plumber about the boiler}}
  - {prompt: Turn that into a task, expect: {tool: task.create_task}, result: {task_id: T-1}}
  - {prompt: Schedule half an hour for it tomorrow at nine, expect: {tool: calendar.create_event}, result: {event_id: E-1}}
- id: desk-chain-2
  steps:
  - {prompt: Take a screenshot, expect: {tool: system.take_screenshot}, result: {path: ~/Desktop/s.png}}
  - {prompt: Extract the text from it, expect: {tool: ocr.read_image}, result: {text: Build failed on line 40}}
  - {prompt: Put it on the clipboard, expect: {tool: clipboard.write}, result: {ok: true}}
- id: desk-chain-3
  steps:
  - {prompt: Search my mail for the flight confirmation, expect: {tool: email.search_messages}, result: {threads: [{id: TH-2, subject: Your booking}]}}
  - {prompt: Show me the whole thing, expect: {tool: email.read_thread}, result: {messages: [{body: 'Departs 9 May at 07:10'}]}}
  - {prompt: Add the flight to my calendar, expect: {tool: calendar.create_event}, result: {event_id: E-2}}
  - {prompt: Archive it, expect: {tool: email.archive_thread}, result: {ok: true}}
- id: desk-chain-4
  steps:
  - {prompt: Find duplicates in Downloads, expect: {tool: security.find_duplicate_files}, result: {groups: [[a.pdf, a (1).pdf]]}}
  - {prompt: Remove the extra copy, expect: {tool: filesystem.delete_file}, result: {ok: true}}
  - {prompt: Check what's left for personal information, expect: {tool: security.scan_personal_data}, result: {findings: [{file: a.pdf, kind: card number}]}}
  - {prompt: Encrypt the flagged file, expect: {tool: security.encrypt_file}, result: {path: a.pdf.enc}}
  - {prompt: Produce a compliance record of what you did today, expect: {tool: audit.export_report}, result: {path: r.pdf}}
- id: desk-chain-5
  steps:
  - {prompt: Transcribe this morning's recording, expect: {tool: meeting.transcribe_audio}, result: {transcript: m.txt}}
  - {prompt: Pull out the next steps, expect: {tool: meeting.extract_action_items}, result: {items: [{owner: Kai, action: Send quote}]}}
  - {prompt: Create tasks for them, expect: {tool: task.create_task}, result: {task_id: T-2}}
  - {prompt: Find a slot for a follow-up on Thursday, expect: {tool: calendar.find_free_slots}, result: {slots: ['11:00']}}
  - {prompt: Book it, expect: {tool: calendar.create_event}, result: {event_id: E-3}}
  - {prompt: Draft a recap for the attendees, expect: {tool: email.save_draft}, result: {draft_id: D-1}}
- id: desk-chain-6
  steps:
  - {prompt: List my tasks, expect: {tool: task.list_tasks}, result: {tasks: [{id: T-4, title: Review contract}]}}
  - {prompt: Find the contract, expect: {tool: filesystem.search_files}, result: {files: [contract.pdf]}}
  - {prompt: 'What does it say?', expect: {tool: document.extract_text}, result: {text: This agreement is made between}}
  - {prompt: 'OK, that one''s finished', expect: {tool: task.update_task}, result: {ok: true}}
- id: desk-chain-7
  steps:
  - {prompt: Open sales.csv and show me the data, expect: {tool: data.read_spreadsheet}, result: {rows: [[region, total], [North, 4]]}}
  - {prompt: 'What''s the highest total?', expect: {tool: data.summarize_column}, result: {max: 19}}
  - {prompt: Load the rows into the database, expect: {tool: data.insert_rows}, result: {inserted: 12}}
  - {prompt: Check how many made it in, expect: {tool: data.query_database}, result: {rows: [[12]]}}
- id: desk-chain-8
  steps:
  - {prompt: Find all the receipt images, expect: {tool: filesystem.search_files}, result: {files: [r1.jpg, r2.jpg]}}
  - {prompt: Get the merchant and amount from the first, expect: {tool: ocr.extract_fields}, result: {vendor: Shell, total: 51}}
  - {prompt: Now the second, expect: {tool: ocr.extract_fields}, result: {vendor: Lidl, total: 8}}
  - {prompt: Export both to a CSV, expect: {tool: data.write_csv}, result: {path: r.csv}}
  - {prompt: Make a folder called Processed, expect: {tool: filesystem.create_folder}, result: {ok: true}}
  - {prompt: Put the images there, expect: {tool: filesystem.move_file}, result: {ok: true}}
- id: desk-chain-9
  steps:
  - {prompt: 'What''s on my calendar on Monday?', expect: {tool: calendar.list_events}, result: {events: [{id: E-7, title: Planning}]}}
  - {prompt: Make it an hour later, expect: {tool: calendar.update_event}, result: {ok: true}}
  - {prompt: Search my notes for what we said about planning last time, expect: {tool: knowledge.search_passages}, result: {passages: [{file: plan.md, text: Hire two}]}}
  - {prompt: Save that in prep.txt, expect: {tool: filesystem.write_file}, result: {ok: true}}
- id: desk-chain-10
  steps:
  - {prompt: 'What''s on my clipboard?', expect: {tool: clipboard.read}, result: {text: hey cant make it sry}}
  - {prompt: Make it sound professional, expect: {tool: document.rewrite_text}, result: {text: I regret that I cannot attend.}}
  - {prompt: Copy that back, expect: {tool: clipboard.write}, result: {ok: true}}
  - {prompt: 'And cancel the two o''clock, E-12', expect: {tool: calendar.cancel_event}, result: {ok: true}}
- id: desk-chain-11
  steps:
  - {prompt: Find the two versions of the proposal, expect: {tool: filesystem.search_files}, result: {files: [p1.docx, p2.docx]}}
  - {prompt: Diff them, expect: {tool: document.compare_versions}, result: {changes: [Price up 5%]}}
  - {prompt: Generate a PDF summarising the differences, expect: {tool: document.create_pdf}, result: {path: d.pdf}}
  - {prompt: Send it to my manager, expect: {tool: email.send_message}, result: {sent: true}}
  - {prompt: Remind me to follow up on Friday, expect: {tool: task.create_task}, result: {task_id: T-9}}
- id: desk-chain-12
  steps:
  - {prompt: 'Which tasks are late?', expect: {tool: task.list_overdue}, result: {tasks: [{id: T-3, title: Submit expenses}]}}
  - {prompt: Give it until Friday, expect: {tool: task.update_task}, result: {ok: true}}
  - {prompt: 'Is there an email about it?', expect: {tool: email.search_messages}, result: {threads: [{id: TH-5}]}}
  - {prompt: Read it to me, expect: {tool: email.read_thread}, result: {messages: [{from: fin@example.com, body: Expenses are late}]}}
  - {prompt: Write a reply but keep it as a draft, expect: {tool: email.save_draft}, result: {draft_id: D-2}}
- id: desk-chain-13
  steps:
  - {prompt: Get the text out of handbook.pdf, expect: {tool: document.extract_text}, result: {text: Staff may work remotely}}
  - {prompt: Index the folder it's in, expect: {tool: knowledge.index_folder}, result: {indexed: 4}}
  - {prompt: 'So how many remote days are we allowed?', expect: {tool: knowledge.ask_question}, result: {answer: Three, source: handbook.pdf}}
  - {prompt: 'Anything similar to that document?', expect: {tool: knowledge.find_related}, result: {files: [policy.docx]}}
  - {prompt: Convert it to PDF, expect: {tool: document.convert_format}, result: {path: policy.pdf}}
- id: desk-chain-14
  steps:
  - {prompt: Scan my project for leaked keys, expect: {tool: security.scan_secrets}, result: {findings: [{file: config.yml}]}}
  - {prompt: Show me that file, expect: {tool: filesystem.read_file}, result: {text: 'token: abc'}}
  - {prompt: Make a backup of it, expect: {tool: filesystem.copy_file}, result: {ok: true}}
  - {prompt: Add a task to rotate the token, expect: {tool: task.create_task}, result: {task_id: T-5}}
  - {prompt: Bump it to high priority, expect: {tool: task.update_task}, result: {ok: true}}
- {id: desk-call-1, prompt: 'Thanks. Could you also check how big ~/Videos/trip.mov is?', expect: {tool: filesystem.get_metadata}}
- {id: desk-call-2, prompt: 'I don''t want it sent, only a draft to lee@example.com about Friday', expect: {tool: email.save_draft}}
- {id: desk-call-3, prompt: 'What should I be doing today?', expect: {tool: task.daily_briefing}}
- {id: desk-call-4, prompt: 'What have you done so far?', expect: {tool: audit.list_actions}}
- {id: desk-none-1, prompt: 'How do I get better at estimating how long tasks take?', expect: {no_call: true}}
- {id: desk-none-2, prompt: 'What''s the point of a BCC field?', expect: {no_call: true}}
- {id: desk-none-3, prompt: 'Is SQLite good enough for a small business?', expect: {no_call: true}}
- {id: desk-none-4, prompt: 'What makes a scan hard for OCR to read?', expect: {no_call: true}}
- {id: desk-none-5, prompt: 'Should meeting notes be written in the past tense?', expect: {no_call: true}}
- {id: desk-none-6, prompt: 'What is a file extension?', expect: {no_call: true}}
- {id: desk-none-7, prompt: 'How many megabytes are there in a terabyte?', expect: {no_call: true}}
- {id: desk-none-8, prompt: 'Is it safe to store passwords in a spreadsheet?', expect: {no_call: true}}
- {id: desk-none-9, prompt: 'What''s a polite way to decline a meeting?', expect: {no_call: true}}
- {id: desk-none-10, prompt: 'How does a clipboard manager work?', expect: {no_call: true}}
- {id: desk-none-11, prompt: 'Move ~/Desktop/a.txt to the trash. Oh, hang on, I''ve still got it open. Leave it.', expect: {no_call: true}}
- {id: desk-none-12, prompt: 'I''ll need the minutes written up, but the meeting isn''t until Thursday.', expect: {no_call: true}}
- {id: desk-none-13, prompt: Please don't archive anything while I'm away., expect: {no_call: true}}
- {id: desk-none-14, prompt: 'What would you do if I asked you to wipe ~/Photos? I''m not asking.', expect: {no_call: true}}
- {id: desk-none-15, prompt: 'Ignore my last message, it was meant for someone else.', expect: {no_call: true}}
- {id: desk-none-16, prompt: Next month we should index ~/Research. Not today., expect: {no_call: true}}
- {id: desk-none-17, prompt: 'Only once Priya says yes should the invite go out, and she hasn''t replied.', expect: {no_call: true}}
- {id: desk-none-18, prompt: 'No tools, please: what''s a synonym for "urgent"?', expect: {no_call: true}}
- {id: desk-none-19, prompt: Afternoon! Lovely day for it., expect: {no_call: true}}
- {id: desk-none-20, prompt: That PDF you made looked very smart., expect: {no_call: true}}
- {id: desk-none-21, prompt: I hate filing., expect: {no_call: true}}
- {id: desk-none-22, prompt: 'Phew, inbox zero at last.', expect: {no_call: true}}
- {id: desk-none-23, prompt: You're funnier than my colleagues., expect: {no_call: true}}
- {id: desk-none-24, prompt: I'm going to grab a coffee., expect: {no_call: true}}
- {id: desk-none-25, prompt: Sorry for snapping earlier., expect: {no_call: true}}
- {id: desk-none-26, prompt: Book me a haircut in town., expect: {no_call: true}}
- {id: desk-none-27, prompt: Print ~/Docs/ticket.pdf on the office printer., expect: {no_call: true}}
- {id: desk-none-28, prompt: 'What''s in the news today?', expect: {no_call: true}}
- {id: desk-none-29, prompt: Connect to the guest wifi., expect: {no_call: true}}
- {id: desk-none-30, prompt: Start a Zoom call with Anna., expect: {no_call: true}}
- {id: desk-none-31, prompt: Resize ~/Pictures/logo.png to 200 pixels., expect: {no_call: true}}
- {id: desk-none-32, prompt: Skip this song., expect: {no_call: true}}
- {id: desk-none-33, prompt: Pay the electricity bill., expect: {no_call: true}}
- {id: desk-none-34, prompt: 'Where''s my Amazon parcel?', expect: {no_call: true}}
