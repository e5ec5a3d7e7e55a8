description: >-
  Development cases on tools for a small law and accounting practice: conversations, lone requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: practice.json
cases:
- id: practice-chain-1
  steps:
  - {prompt: List the Harper matter folder, expect: {tool: Documents.Browse}, result: {entries: [nda_v1.docx, nda_v2.docx, id.jpg]}}
  - {prompt: Compare the two agreements, expect: {tool: Documents.Redline}, result: {changes: [Term extended to five years]}}
  - {prompt: Write those changes up as a PDF, expect: {tool: Documents.Render}, result: {path: changes.pdf}}
  - {prompt: Draft a cover note to the client, expect: {tool: Mail.Draft}, result: {ok: true}}
  - {prompt: Put down an hour and a half for all this, expect: {tool: Time.Record}, result: {ok: true}}
- id: practice-chain-2
  steps:
  - {prompt: 'Who still owes us money?', expect: {tool: Invoices.Outstanding}, result: {invoices: [{id: i4, client: Moss}, {id: i6, client: Tan}]}}
  - {prompt: The first paid yesterday, expect: {tool: Invoices.MarkPaid}, result: {ok: true}}
  - {prompt: Give the other a nudge, expect: {tool: Invoices.Chase}, result: {ok: true}}
  - {prompt: Add a to-do to ring them on Friday, expect: {tool: Tasks.New}, result: {id: t1}}
  - {prompt: 'No, make it Thursday', expect: {tool: Tasks.Change}, result: {ok: true}}
- id: practice-chain-3
  steps:
  - {prompt: 'Did the court write to us this week?', expect: {tool: Mail.Search}, result: {threads: [{id: th2, subject: Hearing date}]}}
  - {prompt: 'What did they say?', expect: {tool: Mail.Read}, result: {body: Hearing listed for 4 June at 10}}
  - {prompt: 'Am I busy then?', expect: {tool: Diary.View}, result: {appointments: [{id: a3, title: Lunch with Tan}]}}
  - {prompt: Shift that to the day after, expect: {tool: Diary.Reschedule}, result: {ok: true}}
  - {prompt: Now enter the hearing, expect: {tool: Diary.Book}, result: {id: a4}}
- id: practice-chain-4
  steps:
  - {prompt: Find the Okoro passport scan, expect: {tool: Documents.Locate}, result: {paths: [inbox/okoro.png]}}
  - {prompt: Read it, expect: {tool: Documents.Recognize}, result: {text: OKORO Chidi 1984}}
  - {prompt: 'Do we already act for him?', expect: {tool: Clients.Search}, result: {clients: []}}
  - {prompt: Set him up, expect: {tool: Clients.Register}, result: {id: c9}}
  - {prompt: Move the scan into his folder, expect: {tool: Documents.Relocate}, result: {ok: true}}
- id: practice-chain-5
  steps:
  - {prompt: Get yesterday's call with Moss into text, expect: {tool: Calls.Transcribe}, result: {text: We discussed the break clause}}
  - {prompt: 'What does our library have on that?', expect: {tool: Research.Query}, result: {hits: [{path: precedents/lease.docx}]}}
  - {prompt: Open the top result, expect: {tool: Documents.ReadText}, result: {text: Either party may terminate}}
  - {prompt: Make an anonymised copy, expect: {tool: Documents.Redact}, result: {path: lease-redacted.docx}}
  - {prompt: Email it to her, expect: {tool: Mail.Send}, result: {ok: true}}
- id: practice-chain-6
  steps:
  - {prompt: 'How much time haven''t we billed?', expect: {tool: Time.Unbilled}, result: {entries: [{clientId: c2, hours: 14}]}}
  - {prompt: Save that as a spreadsheet, expect: {tool: Ledger.Export}, result: {path: wip.csv}}
  - {prompt: Bill them for it, expect: {tool: Invoices.Raise}, result: {id: i9}}
  - {prompt: That's a good day's work, expect: {no_call: true}}
- id: practice-chain-7
  steps:
  - {prompt: 'What''s on my plate?', expect: {tool: Tasks.Pending}, result: {tasks: [{id: t2, title: Get engagement letter signed}]}}
  - {prompt: 'Where''s that letter?', expect: {tool: Documents.Locate}, result: {paths: [letters/engagement.pdf]}}
  - {prompt: Get Mrs Tan to sign it, expect: {tool: Documents.RequestSignature}, result: {ok: true}}
  - {prompt: Tick it off, expect: {tool: Tasks.Change}, result: {ok: true}}
  - {prompt: 'When could I see her next week?', expect: {tool: Diary.Availability}, result: {slots: [Tue 10, Wed 15]}}
  - {prompt: Go with Wednesday, expect: {tool: Diary.Book}, result: {id: a8}}
- id: practice-chain-8
  steps:
  - {prompt: Look up Birch Ltd, expect: {tool: Clients.Search}, result: {clients: [{id: c4, name: Birch Ltd}]}}
  - {prompt: They've moved to 9 Dock Road, expect: {tool: Clients.Amend}, result: {ok: true}}
  - {prompt: Show their folder, expect: {tool: Documents.Browse}, result: {entries: [old_address.txt, accounts.pdf]}}
  - {prompt: Delete the text file, expect: {tool: Documents.Remove}, result: {ok: true}}
  - {prompt: Make the rest searchable, expect: {tool: Research.Ingest}, result: {indexed: 1}}
- {id: practice-call-1, prompt: I spent two hours on the Moss lease this morning, expect: {tool: Time.Record}}
- {id: practice-call-2, prompt: 'Have we ever advised on drone regulations?', expect: {tool: Research.Query}}
- {id: practice-call-3, prompt: 'Good morning! Who am I seeing today?', expect: {tool: Diary.View}}
- {id: practice-call-4, prompt: 'Write to Tan about fees, but I want to check it before it goes', expect: {tool: Mail.Draft}}
- {id: practice-call-5, prompt: 'What did the other side change in their version?', expect: {tool: Documents.Redline}}
- {id: practice-call-6, prompt: 'I keep forgetting the VAT return, add it to my list', expect: {tool: Tasks.New}}
- {id: practice-call-7, prompt: This bundle can't go out with the child's name visible, expect: {tool: Documents.Redact}}
- {id: practice-call-8, prompt: 'Which bills are overdue?', expect: {tool: Invoices.Outstanding}}
- {id: practice-call-9, prompt: 'Not the draft, send the real thing to moss@example.com', expect: {tool: Mail.Send}}
- {id: practice-none-1, prompt: 'What''s the difference between a solicitor and a barrister?', expect: {no_call: true}}
- {id: practice-none-2, prompt: 'Is an e-signature legally binding?', expect: {no_call: true}}
- {id: practice-none-3, prompt: 'How long should a firm keep closed files?', expect: {no_call: true}}
- {id: practice-none-4, prompt: 'What does "without prejudice" mean?', expect: {no_call: true}}
- {id: practice-none-5, prompt: 'Any advice on chasing a client without souring things?', expect: {no_call: true}}
- {id: practice-none-6, prompt: 'Why do lawyers bill in six-minute units?', expect: {no_call: true}}
- {id: practice-none-7, prompt: 'What usually goes into an NDA?', expect: {no_call: true}}
- {id: practice-none-8, prompt: Don't invoice Birch until I've spoken to the partner., expect: {no_call: true}}
- {id: practice-none-9, prompt: 'I had meant to get the lease redacted, but the deal''s collapsed.', expect: {no_call: true}}
- {id: practice-none-10, prompt: 'Book Tan for Monday... on second thoughts, leave it, she''ll call back.', expect: {no_call: true}}
- {id: practice-none-11, prompt: 'In a minute I''ll give you two documents to compare. Ready?', expect: {no_call: true}}
- {id: practice-none-12, prompt: 'Assuming I wanted old emails deleted, is that something you could do? Not asking you to.', expect: {no_call: true}}
- {id: practice-none-13, prompt: We can look at the unbilled time after the holidays., expect: {no_call: true}}
- {id: practice-none-14, prompt: We won the appeal!, expect: {no_call: true}}
- {id: practice-none-15, prompt: What a dreary afternoon., expect: {no_call: true}}
- {id: practice-none-16, prompt: 'Thank you, that was painless.', expect: {no_call: true}}
- {id: practice-none-17, prompt: 'Oops, wrong window.', expect: {no_call: true}}
- {id: practice-none-18, prompt: 'Do you ever get bored of contracts?', expect: {no_call: true}}
- {id: practice-none-19, prompt: Reserve a table for two at Luigi's., expect: {no_call: true}}
- {id: practice-none-20, prompt: 'How late are the trains running tonight?', expect: {no_call: true}}
- {id: practice-none-21, prompt: Turn on dark mode., expect: {no_call: true}}
- {id: practice-none-22, prompt: Renew my car insurance., expect: {no_call: true}}
- {id: practice-none-23, prompt: Tweet that we're closed on Monday., expect: {no_call: true}}
- {id: practice-none-24, prompt: Make this photo black and white., expect: {no_call: true}}
- {id: practice-none-25, prompt: 'Is 14 hours at 250 more than 3,000?', expect: {no_call: true}}
- {id: practice-none-26, prompt: Give me a more formal word for "sort out"., expect: {no_call: true}}
