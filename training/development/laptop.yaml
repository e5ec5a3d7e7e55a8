description: >-
  Development cases on tools for a personal computer's files, scans and office work: conversations, lone requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: laptop.json
cases:
- id: laptop-chain-1
  steps:
  - {prompt: 'Anything new in Downloads?', expect: {tool: fs_ls}, result: {files: [statement.pdf, IMG_2210.png]}}
  - {prompt: 'What''s written on the picture?', expect: {tool: img_ocr}, result: {text: Cafe Roma 12.40 EUR 3 May}}
  - {prompt: 'Break that down into vendor, date and amount', expect: {tool: invoice_parse}, result: {vendor: Cafe Roma, total: 12.4}}
  - {prompt: Log it in expenses.csv, expect: {tool: sheet_store}, result: {rows: 1}}
  - {prompt: Give the picture a more sensible name, expect: {tool: fs_mv}, result: {ok: true}}
- id: laptop-chain-2
  steps:
  - {prompt: Look for anything called lease, expect: {tool: fs_find}, result: {matches: [~/docs/lease_v1.docx, ~/docs/lease_v2.docx]}}
  - {prompt: 'What does the first one say?', expect: {tool: pdf_text}, result: {text: The tenant shall pay 900 monthly}}
  - {prompt: 'And the second?', expect: {tool: pdf_text}, result: {text: The tenant shall pay 950 monthly}}
  - {prompt: Show me exactly where they differ, expect: {tool: doc_diff}, result: {changes: 2}}
  - {prompt: Write the landlord a note querying the rise, expect: {tool: mail_compose}, result: {draft_id: d17}}
  - {prompt: 'Looks good, off it goes', expect: {tool: mail_dispatch}, result: {sent: true}}
- id: laptop-chain-3
  steps:
  - {prompt: 'Has the accountant been in touch?', expect: {tool: mail_find}, result: {messages: [{id: m41, subject: Year end}]}}
  - {prompt: Open it, expect: {tool: mail_open}, result: {body: Please send your receipts by the 30th.}}
  - {prompt: I'd better not forget that. Put it on my list, expect: {tool: todo_add}, result: {id: t9}}
  - {prompt: Actually make it urgent, expect: {tool: todo_edit}, result: {id: t9, priority: high}}
  - {prompt: 'Thanks, that''s a weight off', expect: {no_call: true}}
- id: laptop-chain-4
  steps:
  - {prompt: Type up standup.m4a, expect: {tool: audio_stt}, result: {text: Ola will fix the login. Sam sends the deck on Friday.}}
  - {prompt: 'Who has to do what?', expect: {tool: notes_actions}, result: {items: [Ola fixes login, Sam sends deck]}}
  - {prompt: Make a task for the first one, expect: {tool: todo_add}, result: {id: t3}}
  - {prompt: Same for the other, expect: {tool: todo_add}, result: {id: t4}}
  - {prompt: Set up a follow-up for next Tuesday at ten, expect: {tool: agenda_add}, result: {id: e8}}
- id: laptop-chain-5
  steps:
  - {prompt: 'Why is my fan so loud?', expect: {tool: os_top}, result: {processes: [{pid: 411, name: indexer, cpu: 97}]}}
  - {prompt: Stop that one, expect: {tool: os_kill}, result: {ok: true}}
  - {prompt: 'Is it gone now?', expect: {tool: os_top}, result: {processes: []}}
- id: laptop-chain-6
  steps:
  - {prompt: Grab what's on my screen, expect: {tool: os_capture}, result: {path: /tmp/shot.png}}
  - {prompt: Get the words out of it, expect: {tool: img_ocr}, result: {text: Licence key 88-AB}}
  - {prompt: Copy them for me, expect: {tool: clip_set}, result: {ok: true}}
  - {prompt: Also keep them in licence.txt, expect: {tool: fs_save}, result: {ok: true}}
  - {prompt: That file shouldn't be readable by anyone else, expect: {tool: vault_seal}, result: {path: licence.txt.enc}}
- id: laptop-chain-7
  steps:
  - {prompt: 'What''s on Thursday?', expect: {tool: agenda_show}, result: {events: [{id: e1, title: Dentist, start: '09:00'}, {id: e2, title: Review, start: '09:30'}]}}
  - {prompt: 'Those clash. When am I free that afternoon?', expect: {tool: agenda_gaps}, result: {slots: ['14:00', '16:00']}}
  - {prompt: Move the review to the first of those, expect: {tool: agenda_edit}, result: {id: e2}}
  - {prompt: Use the other for a gym session, expect: {tool: agenda_add}, result: {id: e3}}
- id: laptop-chain-8
  steps:
  - {prompt: Find my spreadsheets from last quarter, expect: {tool: fs_find}, result: {matches: [q3_sales.xlsx]}}
  - {prompt: Let me see what's in it, expect: {tool: sheet_load}, result: {rows: [[month, revenue], [Jul, 10], [Aug, 14]]}}
  - {prompt: 'Can I have that as a graph?', expect: {tool: sheet_chart}, result: {path: chart.png}}
  - {prompt: 'It''s huge, make it 800 wide', expect: {tool: img_resize}, result: {path: chart.png}}
  - {prompt: Produce a PDF report of the findings, expect: {tool: pdf_build}, result: {path: report.pdf}}
- id: laptop-chain-9
  steps:
  - {prompt: Check the HR folder for social security numbers, expect: {tool: privacy_check}, result: {findings: [{file: staff.csv, kind: ssn}]}}
  - {prompt: Back that file up first, expect: {tool: fs_cp}, result: {ok: true}}
  - {prompt: Now lock the original, expect: {tool: vault_seal}, result: {ok: true}}
  - {prompt: Create a task to review the rest next week, expect: {tool: todo_add}, result: {ok: true}}
  - {prompt: Prepare a message telling the data officer what we found, expect: {tool: mail_compose}, result: {ok: true}}
- id: laptop-chain-10
  steps:
  - {prompt: Unpack handover.zip, expect: {tool: fs_unzip}, result: {files: [README.md, plan.pdf]}}
  - {prompt: Show me the readme, expect: {tool: fs_cat}, result: {text: Start with plan.pdf and mind the deadlines}}
  - {prompt: 'And the other file?', expect: {tool: pdf_text}, result: {text: Phase one runs to June}}
  - {prompt: 'Too long, give me the short version', expect: {tool: notes_digest}, result: {summary: Two phases}}
  - {prompt: The archive can go now, expect: {tool: fs_rm}, result: {ok: true}}
- id: laptop-chain-11
  steps:
  - {prompt: 'What''s still open on my list?', expect: {tool: todo_all}, result: {tasks: [{id: t1, title: Pay rent}, {id: t2, title: Draft budget}]}}
  - {prompt: I did the first one this morning, expect: {tool: todo_edit}, result: {ok: true}}
  - {prompt: Find me two hours for the other, expect: {tool: agenda_gaps}, result: {slots: ['13:00']}}
  - {prompt: 'Yes, reserve that', expect: {tool: agenda_add}, result: {id: e4}}
  - {prompt: 'Add another item: call the bank', expect: {tool: todo_add}, result: {id: t5}}
- id: laptop-chain-12
  steps:
  - {prompt: Get the customers who haven't paid from the database, expect: {tool: sql_run}, result: {rows: [[Acme, 400], [Bolt, 90]]}}
  - {prompt: Export the result, expect: {tool: sheet_store}, result: {path: unpaid.csv}}
  - {prompt: 'How big is the file?', expect: {tool: fs_stat}, result: {bytes: 120}}
  - {prompt: Bring it up in Excel, expect: {tool: os_launch}, result: {ok: true}}
- id: laptop-chain-13
  steps:
  - {prompt: Read what I just copied, expect: {tool: clip_get}, result: {text: 'Order 77, Nordic Paper, total 310.00, due 1 June'}}
  - {prompt: Pick out the supplier and the total, expect: {tool: invoice_parse}, result: {vendor: Nordic Paper}}
  - {prompt: Remind me to pay it before it's due, expect: {tool: todo_add}, result: {id: t6}}
  - {prompt: 'Have they emailed me before?', expect: {tool: mail_find}, result: {messages: [{id: m2}, {id: m7}]}}
  - {prompt: Read me the latest, expect: {tool: mail_open}, result: {body: Thanks for your order}}
- id: laptop-chain-14
  steps:
  - {prompt: Turn cv.docx into a PDF, expect: {tool: doc_export}, result: {path: cv.pdf}}
  - {prompt: Do cover.docx too, expect: {tool: doc_export}, result: {path: cover.pdf}}
  - {prompt: Put the two together, expect: {tool: pdf_join}, result: {path: application.pdf}}
  - {prompt: File it under Jobs, expect: {tool: fs_mv}, result: {ok: true}}
- {id: laptop-call-1, prompt: I only need pages 3 to 5 of the manual, expect: {tool: pdf_split}}
- {id: laptop-call-2, prompt: 'Don''t delete anything, just show me what''s in Desktop', expect: {tool: fs_ls}}
- {id: laptop-call-3, prompt: Write to Maja about the delay but don't send it yet, expect: {tool: mail_compose}}
- {id: laptop-call-4, prompt: I can't remember where I put the passport scan, expect: {tool: fs_find}}
- {id: laptop-call-5, prompt: 'These twelve photos are too many to attach one by one, bundle them', expect: {tool: fs_zip}}
- {id: laptop-call-6, prompt: 'Never mind the PDF, just give me the text of contract.docx', expect: {tool: pdf_text}}
- {id: laptop-call-7, prompt: 'Hi! Hope you''re well. What meetings do I have today?', expect: {tool: agenda_show}}
- {id: laptop-call-8, prompt: 'Later this week I have to renew the insurance, note that down as a task', expect: {tool: todo_add}}
- {id: laptop-call-9, prompt: 'How do the two drafts of the policy differ?', expect: {tool: doc_diff}}
- {id: laptop-call-10, prompt: 'Is there anything sensitive in the folder I''m about to share?', expect: {tool: privacy_check}}
- {id: laptop-call-11, prompt: Thanks! Now open Safari, expect: {tool: os_launch}}
- {id: laptop-call-12, prompt: 'What does the whiteboard photo say?', expect: {tool: img_ocr}}
- {id: laptop-call-13, prompt: 'My sister sent a voice memo and I''m in a library. Can I read it instead?', expect: {tool: audio_stt}}
- {id: laptop-call-14, prompt: 'When did I last touch thesis.tex?', expect: {tool: fs_stat}}
- {id: laptop-call-15, prompt: 'I''m swamped. Is there any gap at all tomorrow?', expect: {tool: agenda_gaps}}
- {id: laptop-call-16, prompt: 'How many orders came in last month?', expect: {tool: sql_run}}
- {id: laptop-call-17, prompt: I need to get into secrets.enc again, expect: {tool: vault_unseal}}
- {id: laptop-call-18, prompt: 'Which app is eating my memory?', expect: {tool: os_top}}
- {id: laptop-none-1, prompt: 'Is it better to keep photos as PNG or JPEG?', expect: {no_call: true}}
- {id: laptop-none-2, prompt: 'How does zip compression actually shrink a file?', expect: {no_call: true}}
- {id: laptop-none-3, prompt: 'What''s a sensible way to name files so they sort by date?', expect: {no_call: true}}
- {id: laptop-none-4, prompt: 'Why are scanned PDFs so much bigger than ordinary ones?', expect: {no_call: true}}
- {id: laptop-none-5, prompt: 'How much notice is polite when rescheduling a meeting?', expect: {no_call: true}}
- {id: laptop-none-6, prompt: 'What does a LEFT JOIN do?', expect: {no_call: true}}
- {id: laptop-none-7, prompt: 'What counts as personally identifiable information under GDPR?', expect: {no_call: true}}
- {id: laptop-none-8, prompt: 'Is AES-256 overkill for holiday photos?', expect: {no_call: true}}
- {id: laptop-none-9, prompt: 'How should I sign off an email to a professor?', expect: {no_call: true}}
- {id: laptop-none-10, prompt: 'Do people really get more done with time blocking?', expect: {no_call: true}}
- {id: laptop-none-11, prompt: 'What''s the shortcut for paste without formatting?', expect: {no_call: true}}
- {id: laptop-none-12, prompt: 'Can a spreadsheet have more than a million rows?', expect: {no_call: true}}
- {id: laptop-none-13, prompt: 'I''ll want ~/tax/2030.pdf encrypted at some point, but leave it for today.', expect: {no_call: true}}
- {id: laptop-none-14, prompt: 'Delete ~/old/backup.zip. Hang on, no, I still need it.', expect: {no_call: true}}
- {id: laptop-none-15, prompt: 'Don''t send anything to kim@example.com, I''m going to see her in person.', expect: {no_call: true}}
- {id: laptop-none-16, prompt: 'If I had you merge a.pdf and b.pdf, would the bookmarks survive? Don''t do it, I''m only curious.', expect: {no_call: true}}
- {id: laptop-none-17, prompt: I'm about to paste a long list. Wait until I say I'm finished., expect: {no_call: true}}
- {id: laptop-none-18, prompt: 'Scrap the calendar invite idea, we sorted it in the corridor.', expect: {no_call: true}}
- {id: laptop-none-19, prompt: Once Raj approves the budget I'll ask you to export it. Not now though., expect: {no_call: true}}
- {id: laptop-none-20, prompt: 'I already moved the scans to ~/Archive myself, so nothing for you to do.', expect: {no_call: true}}
- {id: laptop-none-21, prompt: Just talk me through how you would clean up my desktop. Don't touch it., expect: {no_call: true}}
- {id: laptop-none-22, prompt: Tomorrow we might go through the overdue tasks together., expect: {no_call: true}}
- {id: laptop-none-23, prompt: My inbox is a crime scene., expect: {no_call: true}}
- {id: laptop-none-24, prompt: 'That summary was spot on, my boss loved it.', expect: {no_call: true}}
- {id: laptop-none-25, prompt: 'Ugh, back-to-back calls all day and it''s only Tuesday.', expect: {no_call: true}}
- {id: laptop-none-26, prompt: 'Good night, see you tomorrow.', expect: {no_call: true}}
- {id: laptop-none-27, prompt: 'I spilled coffee on my notes, what a morning.', expect: {no_call: true}}
- {id: laptop-none-28, prompt: 'Are you a real person?', expect: {no_call: true}}
- {id: laptop-none-29, prompt: 'What sort of things can you help me with?', expect: {no_call: true}}
- {id: laptop-none-30, prompt: 'Do you keep copies of the files you read?', expect: {no_call: true}}
- {id: laptop-none-31, prompt: 'Why did you pick that tool earlier?', expect: {no_call: true}}
- {id: laptop-none-32, prompt: Book me a flight to Lisbon for Friday., expect: {no_call: true}}
- {id: laptop-none-33, prompt: Play something relaxing., expect: {no_call: true}}
- {id: laptop-none-34, prompt: 'What''s the score in the Arsenal game?', expect: {no_call: true}}
- {id: laptop-none-35, prompt: Call my mother., expect: {no_call: true}}
- {id: laptop-none-36, prompt: 'Post this on LinkedIn: we''re hiring.', expect: {no_call: true}}
- {id: laptop-none-37, prompt: Switch on Bluetooth and pair my headphones., expect: {no_call: true}}
- {id: laptop-none-38, prompt: 'How long is the drive to Leeds right now?', expect: {no_call: true}}
- {id: laptop-none-39, prompt: Buy more printer toner., expect: {no_call: true}}
- {id: laptop-none-40, prompt: Set the thermostat to 21., expect: {no_call: true}}
- {id: laptop-none-41, prompt: Install the latest system update., expect: {no_call: true}}
- {id: laptop-none-42, prompt: 'What''s Tesla''s share price?', expect: {no_call: true}}
- {id: laptop-none-43, prompt: 'Which is bigger, 0.8 or 0.75?', expect: {no_call: true}}
- {id: laptop-none-44, prompt: Spell "accommodation" backwards., expect: {no_call: true}}
- {id: laptop-none-45, prompt: 'My meeting is at 3 and lasts 90 minutes. When does it end?', expect: {no_call: true}}
- {id: laptop-none-46, prompt: Give me three names for a bakery., expect: {no_call: true}}
- {id: laptop-none-47, prompt: Write a haiku about deadlines., expect: {no_call: true}}
- {id: laptop-none-48, prompt: 'Put these in alphabetical order: pear, apple, mango.', expect: {no_call: true}}
