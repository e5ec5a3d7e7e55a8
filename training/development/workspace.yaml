description: >-
  Development cases on tools for a team's chat, documents, sales and hiring: conversations, lone requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: workspace.json
cases:
- id: workspace-chain-1
  steps:
  - {prompt: 'What did I miss in #launch?', expect: {tool: slackGetHistory}, result: {messages: [{ts: '171.2', user: Ines, text: Who has the pricing deck}]}}
  - {prompt: See if you can dig that up, expect: {tool: driveSearch}, result: {files: [{id: f1, name: Pricing deck}]}}
  - {prompt: Let her have access, expect: {tool: driveShareFile}, result: {ok: true}}
  - {prompt: Answer her that it's shared, expect: {tool: slackReplyInThread}, result: {ok: true}}
- id: workspace-chain-2
  steps:
  - {prompt: 'Any unread mail from Globex?', expect: {tool: gmailListMessages}, result: {messages: [{id: a1, from: hank@example.com, subject: Renewal}]}}
  - {prompt: 'What does he want?', expect: {tool: gmailGetMessage}, result: {body: We would like to renew for 40k.}}
  - {prompt: Pass it on to Lena, expect: {tool: gmailForward}, result: {ok: true}}
  - {prompt: 'Is he in our system?', expect: {tool: crmFindContact}, result: {contacts: []}}
  - {prompt: Then add him, expect: {tool: crmCreateContact}, result: {id: c5}}
  - {prompt: And start an opportunity for that amount, expect: {tool: crmCreateDeal}, result: {id: d2}}
- id: workspace-chain-3
  steps:
  - {prompt: 'Who applied for the designer role?', expect: {tool: hrListCandidates}, result: {candidates: [{id: k1, name: Noor}, {id: k2, name: Pete}]}}
  - {prompt: Tell me more about the first, expect: {tool: hrGetCandidate}, result: {name: Noor, years: 6}}
  - {prompt: 'And Pete?', expect: {tool: hrGetCandidate}, result: {name: Pete, years: 0}}
  - {prompt: He's not a fit, expect: {tool: hrRejectCandidate}, result: {ok: true}}
  - {prompt: Get Noor in for an interview on Monday at 11, expect: {tool: calInsertEvent}, result: {id: e7}}
  - {prompt: Add Carla to it, expect: {tool: calPatchEvent}, result: {ok: true}}
- id: workspace-chain-4
  steps:
  - {prompt: 'Do we have anything written down about onboarding?', expect: {tool: wikiSearchPages}, result: {pages: [{id: p3, title: Onboarding}]}}
  - {prompt: Show me, expect: {tool: wikiGetPage}, result: {body: 'Day one: collect laptop'}}
  - {prompt: Add a line about the security training, expect: {tool: wikiUpdatePage}, result: {ok: true}}
  - {prompt: We need a separate one for offboarding, expect: {tool: wikiCreatePage}, result: {id: p4}}
  - {prompt: 'Announce both in #people', expect: {tool: slackPostMessage}, result: {ok: true}}
- id: workspace-chain-5
  steps:
  - {prompt: 'How many days off have I got left?', expect: {tool: hrLeaveBalance}, result: {days: 7}}
  - {prompt: Take five of them from 3 August, expect: {tool: hrRequestLeave}, result: {status: pending}}
  - {prompt: 'Is anything booked that week?', expect: {tool: calListEvents}, result: {events: [{id: e1, summary: Budget sync}]}}
  - {prompt: Get rid of it, expect: {tool: calDeleteEvent}, result: {ok: true}}
  - {prompt: 'Great, can''t wait for the beach', expect: {no_call: true}}
- id: workspace-chain-6
  steps:
  - {prompt: 'What''s in negotiation at the moment?', expect: {tool: crmListDeals}, result: {deals: [{id: d1, name: Initech, amount: 12000}]}}
  - {prompt: They signed today, expect: {tool: crmUpdateDeal}, result: {ok: true}}
  - {prompt: 'Who''s our person there?', expect: {tool: crmFindContact}, result: {contacts: [{id: c2, name: Bill, email: bill@example.com}]}}
  - {prompt: Note that I rang him and agreed a June start, expect: {tool: crmLogCall}, result: {ok: true}}
  - {prompt: Send him a thank-you, expect: {tool: gmailSend}, result: {ok: true}}
  - {prompt: 'His title is CTO now, by the way. Fix that', expect: {tool: crmUpdateContact}, result: {ok: true}}
- id: workspace-chain-7
  steps:
  - {prompt: Find last year's offsite budget, expect: {tool: driveSearch}, result: {files: [{id: f7, name: Offsite budget}, {id: f8, name: Offsite budget copy}]}}
  - {prompt: Open the first one, expect: {tool: driveReadFile}, result: {content: Total 8200}}
  - {prompt: 'The second is just a duplicate, lose it', expect: {tool: driveTrashFile}, result: {ok: true}}
  - {prompt: Tell the ops channel what the total was, expect: {tool: slackPostMessage}, result: {ok: true}}
- id: workspace-chain-8
  steps:
  - {prompt: Check my inbox, expect: {tool: gmailListMessages}, result: {messages: [{id: a4, subject: 'Can we move Friday?'}]}}
  - {prompt: Read that one, expect: {tool: gmailGetMessage}, result: {body: Could we do 4pm instead}}
  - {prompt: 'What have I got on Friday?', expect: {tool: calListEvents}, result: {events: [{id: e5, summary: Catch-up with Jo, start: '14:00'}]}}
  - {prompt: Push it back to when she asked, expect: {tool: calPatchEvent}, result: {ok: true}}
  - {prompt: Tell her that's fine, expect: {tool: gmailReply}, result: {ok: true}}
- {id: workspace-call-1, prompt: 'Which rooms can I post in?', expect: {tool: slackListChannels}}
- {id: workspace-call-2, prompt: 'Let everyone in #general know the office is shut on Friday', expect: {tool: slackPostMessage}}
- {id: workspace-call-3, prompt: 'I met a Dana Cole from Hooli at the fair, keep her details', expect: {tool: crmCreateContact}}
- {id: workspace-call-4, prompt: 'What''s our policy on expenses? It should be on the wiki', expect: {tool: wikiSearchPages}}
- {id: workspace-call-5, prompt: 'I won''t be in on the 12th, please make it official', expect: {tool: hrRequestLeave}}
- {id: workspace-call-6, prompt: 'How''s the pipeline looking?', expect: {tool: crmListDeals}}
- {id: workspace-call-7, prompt: 'No rush, but could you email Tom the agenda?', expect: {tool: gmailSend}}
- {id: workspace-call-8, prompt: 'The retro isn''t happening after all, cancel it', expect: {tool: calDeleteEvent}}
- {id: workspace-call-9, prompt: 'Sorry to bother you, do I have anything after lunch?', expect: {tool: calListEvents}}
- {id: workspace-call-10, prompt: 'Has anyone gone for the backend job?', expect: {tool: hrListCandidates}}
- {id: workspace-call-11, prompt: 'Don''t reply, just forward message a9 to legal', expect: {tool: gmailForward}}
- {id: workspace-call-12, prompt: 'If there''s a deck called Roadmap somewhere, find it', expect: {tool: driveSearch}}
- {id: workspace-none-1, prompt: 'What''s the difference between a lead and an opportunity?', expect: {no_call: true}}
- {id: workspace-none-2, prompt: 'How do I write a cold email that gets answered?', expect: {no_call: true}}
- {id: workspace-none-3, prompt: 'Are wikis better than shared docs for a small team?', expect: {no_call: true}}
- {id: workspace-none-4, prompt: 'What are good questions to ask a junior designer in an interview?', expect: {no_call: true}}
- {id: workspace-none-5, prompt: 'Is it bad form to @channel at night?', expect: {no_call: true}}
- {id: workspace-none-6, prompt: 'What does CRM stand for?', expect: {no_call: true}}
- {id: workspace-none-7, prompt: 'How many vacation days do Germans usually get?', expect: {no_call: true}}
- {id: workspace-none-8, prompt: Explain BCC to me like I'm five., expect: {no_call: true}}
- {id: workspace-none-9, prompt: Hold off on rejecting anyone until the panel has met., expect: {no_call: true}}
- {id: workspace-none-10, prompt: 'I was going to ask you to post in #sales, but Mia beat me to it.', expect: {no_call: true}}
- {id: workspace-none-11, prompt: 'Say I shared the payroll sheet with the wrong person. What would you advise? Purely hypothetical.', expect: {no_call: true}}
- {id: workspace-none-12, prompt: 'Keep this in mind for later, no action needed: Initech may want a discount.', expect: {no_call: true}}
- {id: workspace-none-13, prompt: 'Invite Omar to the kickoff. Actually, forget that, he''s on leave.', expect: {no_call: true}}
- {id: workspace-none-14, prompt: When the contract comes back I'll tell you to close the deal., expect: {no_call: true}}
- {id: workspace-none-15, prompt: We closed Initech! Drinks are on me., expect: {no_call: true}}
- {id: workspace-none-16, prompt: 'Haha, that thread was something else.', expect: {no_call: true}}
- {id: workspace-none-17, prompt: 'Morning! How was your weekend?', expect: {no_call: true}}
- {id: workspace-none-18, prompt: You've been a great help today., expect: {no_call: true}}
- {id: workspace-none-19, prompt: I think my manager is annoyed with me and I don't know why., expect: {no_call: true}}
- {id: workspace-none-20, prompt: 'Which of your tools can change things, as opposed to just reading?', expect: {no_call: true}}
- {id: workspace-none-21, prompt: Restart the production database., expect: {no_call: true}}
- {id: workspace-none-22, prompt: Order sandwiches for twelve., expect: {no_call: true}}
- {id: workspace-none-23, prompt: 'What''s the forecast for the offsite in Porto?', expect: {no_call: true}}
- {id: workspace-none-24, prompt: Crop my profile picture into a circle., expect: {no_call: true}}
- {id: workspace-none-25, prompt: 'Wire 5,000 to the supplier.', expect: {no_call: true}}
- {id: workspace-none-26, prompt: Unlock the front door for the courier., expect: {no_call: true}}
- {id: workspace-none-27, prompt: Get me a cab to the airport., expect: {no_call: true}}
- {id: workspace-none-28, prompt: 'Which of these sounds friendlier: "Regards" or "Best wishes"?', expect: {no_call: true}}
- {id: workspace-none-29, prompt: 'If 3 of our 12 deals closed, what percentage is that?', expect: {no_call: true}}
- {id: workspace-none-30, prompt: 'Repeat after me: the deadline is Friday.', expect: {no_call: true}}
