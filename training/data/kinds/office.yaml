# Model-written: kinds of tool, with the words and requests that people use for them.
'send email: Send a new email with a subject and body to one or more recipients.':
  words: mail, e-mail, write to, drop a line, shoot, fire off, send out, reach out, compose, notify, inform, let know, get in touch, cc, bcc, subject, recipient, attach, Gmail, Outlook, Yahoo, Hotmail, memo, cover letter, in writing, can you email
  requests:
  - Email Priya the new opening hours.
  - Send a mail to accounts.
  - Drop a line to tom@example.com saying the samples arrived.
  - The landlord needs written notice that we're leaving, use his Gmail.
  - Can you write to the printer, subject Reorder, asking for 500 more?
  - Shoot Dana a thank-you and cc her boss.
  - Get those figures into Marco's inbox before lunch.
  - Let our suppliers know we're shut Monday, everyone on bcc.
  - I owe the auditor an apology, fire one off to her work address.
  - Mail that to me so I have a copy.
  - Would you reach out to info@example.org about their wholesale rates?
  - Helen only reads Outlook, so tell her there that I'm resigning.
  - The shipment slipped a week. Mail the buyer about it, but don't copy my boss.
  - Write to ana@example.com asking for a reference. She was my manager years ago.
  - Same email to Rob too.
  - Could you mail the venue our final headcount?
'reply to email: Reply to an existing email message within its thread.':
  words: reply, reply all, respond, answer, write back, get back to, come back to, mail back, acknowledge, confirm receipt, follow up, response, same thread, chain, re, in return, sender, wrote asking, unanswered, left hanging, owe an answer, say thanks, Gmail, Outlook, can you answer
  requests:
  - Reply to Sam's email with yes.
  - Reply all, Thursday works.
  - Write back and say we accept the price.
  - Get back to the recruiter, I'm not interested.
  - Nina mailed asking for the door code, tell her 4471.
  - Can you answer that with a polite no?
  - I've left the accountant hanging since Monday, respond that it's on its way.
  - Tell everyone on that chain I'll bring the projector.
  - Acknowledge his mail so he knows I got it.
  - Thank her for it, same thread.
  - The caterer wrote wanting numbers, so come back with forty.
  - Could you respond to the last one in my inbox asking for more time?
  - Jo mailed about the rota. Answer that I'll cover, just not reply all.
  - Write back that the price is fine. They've been waiting since Monday.
  - Answer his with a no.
  - Can you respond to her mail with my dates?
'forward email: Forward an existing email message to other recipients.':
  words: forward, fwd, fw, pass on, pass along, send on, relay, redirect, bounce over, kick over, hand on, circulate, share the mail, FYI, original, whole chain, copy of, received, meant for, wrong person, should see this, as is, loop in, Gmail, Outlook
  requests:
  - Forward this to Jake.
  - Fwd the booking email to finance.
  - Pass the lawyer's mail along to my partner.
  - Maria should see what the client wrote me, send it on.
  - Can you bounce that over to my personal address?
  - This landed in my inbox but it's meant for payroll, get it to them.
  - Give Omar a copy of the airline confirmation I received.
  - Kick the vendor's message up to my boss with an FYI.
  - Lee wasn't on the original, so pass him the whole chain.
  - Our bookkeeper needs that mail from the bank, attachments and all.
  - Would you relay the school's newsletter to my husband?
  - Send it on to legal exactly as it came in.
  - The tickets came to my address. Pass the mail to Dad, no comment needed.
  - Send the bank's message on to Ria. She does our books now.
  - Fwd it to Max too.
  - Can you get HR a copy of what he mailed me?
'create email draft: Compose an email and save it as a draft without sending.':
  words: draft, drafts folder, unsent, don't send, not yet, compose, prepare, write up, rough out, tee up, get ready, park, hold, save for later, first version, for review, look over, tweak, wording, sleep on it, start a mail, send it myself, work in progress, Gmail, Outlook
  requests:
  - Draft an email to Paul.
  - Save this as a draft.
  - Write something to the board but don't send it yet.
  - Get a mail ready for Yuki, I'll look it over tonight.
  - I want to sleep on my resignation, leave it unsent in Gmail.
  - Can you prepare a pitch to Acme for me to tweak?
  - Start a message to the insurer and I'll add the numbers later.
  - Park that wording in Outlook until the price is confirmed.
  - Rough out an apology to the client, nothing goes out yet.
  - Tee up a welcome mail so I only have to hit the button.
  - Put together a first version for Ann and hold it for my review.
  - Could a complaint to the courier be waiting, unsent, when I'm back?
  - I'm too cross to be polite. Word a mail to the builder but don't send it.
  - Get a pitch to Sony ready in Gmail. I'll polish it on the train.
  - Just keep it in drafts.
  - Can you prepare a mail I'll send myself later?
'search emails: Search the mailbox by keyword, sender, subject or date range.':
  words: search, find, look for, dig up, hunt, track down, locate, fish out, trawl, buried, mailbox, sent folder, correspondence, old mail, from, subject, keyword, mentioning, confirmation, receipt, Gmail, Outlook, did I get, where's the mail, have I heard
  requests:
  - Search my mail for Lisbon.
  - Find emails from Greg.
  - Did the accountant ever write to me about VAT?
  - My flight confirmation is buried somewhere in Gmail.
  - Dig up whatever the landlord sent in March.
  - Where's that mail with the signed lease attached?
  - Have I heard anything from Siemens since the trade fair?
  - I'm sure I wrote to Carla about pricing last year, can you check?
  - Hunt through Outlook for anything mentioning a refund.
  - Who was it that mailed me a discount code?
  - Pull together my correspondence with the bank this quarter.
  - Try the sent folder for it, the subject had budget in it.
  - The kettle broke. Dig out the order mail, it's not a recent one.
  - Look for mail from the visa office. It would have been around April.
  - Try last year's mail too.
  - Did Hugo ever email me the quote?
'list inbox: List the most recent or unread emails in the inbox.':
  words: inbox, unread, new mail, latest, recent, newest, unopened, incoming, check mail, refresh, catch up, piled up, came in, arrived, overnight, waiting, mailbox, senders, subject lines, backlog, Gmail, Outlook, any mail, what's new, how many emails
  requests:
  - Show unread emails.
  - Check my inbox.
  - Any new mail?
  - What came in overnight?
  - I've been off a week, what's piled up in Outlook?
  - Run me through the latest ten in Gmail.
  - Has anybody written since lunch?
  - How many haven't I opened yet?
  - Catch me up on this morning's mail.
  - Is there anything waiting in my work mailbox?
  - Just landed, give me the newest senders and subject lines.
  - Refresh it and see if anything else arrived.
  - I've been in workshops all day. Show what mail came in, don't open any.
  - Check my inbox. I've five minutes before boarding.
  - And the next ten mails?
  - Have I got anything unread?
'read email: Get the full content of a specific email by its ID.':
  words: read, open, view, display, expand, bring up, pull up, read out, read aloud, full text, body, content, whole message, the rest, exact wording, preview, cut off, headers, message ID, who's copied, that mail, Gmail, Outlook, what does it say, what did she write
  requests:
  - Open that email.
  - Read Ben's email.
  - What does the second one actually say?
  - I only saw the subject line, give me the rest.
  - Let me hear the whole thing from the bank.
  - Who else was copied on it?
  - I'm driving, so tell me what Alice wrote in that mail.
  - The preview cuts off halfway, can you expand it?
  - Bring up the body of message 18c4f.
  - What's her exact wording in that one?
  - Go into the top one from HR.
  - Show me everything he put, down to the signature.
  - My glasses are upstairs. Read me Kay's mail in full, no summary.
  - Open the one from the school. The subject sounds worrying.
  - Now the third mail.
  - What does the solicitor's email say?
'delete email: Move an email message to the trash.':
  words: delete, trash, bin, remove, erase, wipe, toss, chuck, ditch, dump, discard, purge, nuke, get rid of, throw away, clear out, rubbish, garbage, deleted items, mailbox full, duplicate, old mail, promotions, Gmail, Outlook
  requests:
  - Delete that email.
  - Trash this mail.
  - Bin the one from the car dealer.
  - I never want to see Rick's rant in my mailbox again.
  - Get rid of yesterday's newsletter.
  - Can you chuck those expired coupon mails?
  - That one's a duplicate, throw it away.
  - My Gmail is full, lose the message with the huge video.
  - Wipe the mail containing my old address.
  - No need to keep the delivery notification, toss it.
  - Those out-of-office bounces can all go in the rubbish.
  - Would you erase what the recruiter just sent?
  - The sale ended ages ago. Bin that mail, don't just archive it.
  - Trash Al's message with the video. It's eating my storage.
  - Chuck that mail too.
  - Can you get rid of those promo emails?
'archive email: Remove an email from the inbox while keeping it in the archive.':
  words: archive, tuck away, put away, stash, shelve, store, sweep, hide, tidy, declutter, clear inbox, inbox zero, out of sight, keep, retain, don't delete, safekeeping, for the record, All Mail, dealt with, done with, old threads, searchable, Gmail, Outlook
  requests:
  - Archive this email.
  - Archive the read ones.
  - Get it out of my inbox but don't lose it.
  - I'm done with Joe's thread, tuck it away.
  - Can you clear those old mails from view while keeping them searchable?
  - That's dealt with, though I might need the mail someday.
  - Help me hit inbox zero without throwing anything out.
  - Stash last month's newsletters out of sight.
  - Shelve the conversation with the plumber.
  - Keep the booking mail for the record, just off my main screen.
  - Sweep everything from 2023 into All Mail.
  - Could the finished hiring chain be put away for safekeeping?
  - The move is sorted. Get that thread out of my inbox without deleting it.
  - Tuck away the June mails. I may want them at tax time.
  - Archive the rest too.
  - Can you hide that mail but still keep it?
'label email: Apply a label to an email or move it to a folder.':
  words: label, tag, folder, subfolder, move to, file under, categorise, categorize, category, sort, organise, group, classify, put in, stick in, drag, refile, relabel, belongs in, colour code, misfiled, wrong folder, receipts folder, Gmail, Outlook
  requests:
  - Label this email Receipts.
  - Move it to the Clients folder.
  - File the accountant's mail under Taxes.
  - That message belongs with my travel stuff.
  - Can you tag Mia's thread as Legal?
  - Sort these three mails into Suppliers.
  - Stick the hotel confirmation in Berlin Trip.
  - I put that mail in Personal by mistake, it should be Work.
  - Give it the red category in Outlook.
  - Group the builder's messages under Renovation.
  - Where I keep job applications, drop this mail in there too.
  - Would you categorise everything from Stripe as Finance?
  - I'm getting organised. File the vet's mail under Pets, not Bills.
  - Tag that thread Audit. I'll want them all together in May.
  - That one goes in Travel.
  - Can you move Li's mail to my Clients folder?
'mark email read: Mark an email message as read or unread.':
  words: mark read, mark unread, mark all, seen, unseen, viewed, opened, unopened, bold, unbold, blue dot, badge, unread count, counter, red number, zero it, show as new, already seen, never opened, clicked by accident, read status, toggle, inbox, Gmail, Outlook
  requests:
  - Mark it as read.
  - Mark Zoe's email unread.
  - Make that one look like I never opened it.
  - The 300 badge on my mail is stressing me, zero it.
  - I've seen all those already, stop showing them as new.
  - Can you turn the bank's message bold again?
  - Get rid of the blue dots in my inbox.
  - Oops, clicked it by accident, put it back to unopened.
  - Treat today's newsletters as seen.
  - Tim told me in person, so count his mail as viewed.
  - My colleague should still see that one as new in our mailbox.
  - Would you unbold everything from last week?
  - I skimmed them on my phone. Mark them all seen, don't delete any.
  - Put Ed's mail back to unread. I can't deal with it now.
  - Those as read too.
  - Can you clear my unread count?
'flag email: Star or flag an email as important for follow-up.':
  words: flag, star, unflag, unstar, pin, highlight, bookmark, favourite, favorite, important, priority, follow up, red flag, gold star, marker, stand out, single out, earmark, come back to, keep on top, lose sight, matters, starred, Gmail, Outlook
  requests:
  - Star this email.
  - Flag Ravi's mail.
  - That one matters, make it stand out in my inbox.
  - Put a little red marker on the solicitor's message.
  - I mustn't lose sight of this mail from the tax office.
  - Can you highlight it as one to come back to?
  - Add the offer letter mail to my favourites.
  - Single out the CEO's message as a priority.
  - Give the visa mail a gold star.
  - This thread needs chasing later, mark it so.
  - Keep her mail among my important ones.
  - Could you bookmark that in Gmail?
  - The lease mail needs thought. Star it but leave it where it is.
  - Flag Uma's message. Otherwise I'll forget to chase.
  - Star the next one too.
  - Can you mark that mail important?
'report spam: Mark an email as spam and block its sender.':
  words: spam, junk, phishing, scam, fraud, fake, dodgy, sketchy, suspicious, spoofed, unsolicited, unwanted, block sender, blacklist, blocklist, ban, report, spammer, con, bogus, impersonating, won't stop mailing, lottery, Gmail, Outlook
  requests:
  - Report this as spam.
  - Block this sender.
  - These crypto people won't stop mailing me.
  - That's junk, treat it as such.
  - I never won any lottery, tell Gmail it's a scam.
  - Can you keep that address from ever reaching me again?
  - This fake parcel notice looks like phishing, report it.
  - Blacklist whoever keeps pitching me SEO.
  - I'm sick of unsolicited offers from this guy.
  - Off to junk with the miracle diet one.
  - Someone's impersonating our bank in that mail, shut them out.
  - Teach my mailbox that this one is unwanted advertising.
  - I don't even bank there. Report that mail as phishing, don't open the link.
  - Block this sender. It's the fifth dodgy offer today.
  - That's junk as well.
  - Can you stop this scammer reaching my inbox?
'download attachment: Download a file attached to an email message.':
  words: download, attachment, attached, enclosed, enclosure, paperclip, save file, grab, fetch, pull out, extract, local copy, offline, desktop, Downloads, laptop, PDF, zip, docx, xlsx, slides, scan, photo, came with, Gmail
  requests:
  - Download the attachment.
  - Save the attached PDF.
  - Grab the spreadsheet that came with Lucy's mail.
  - I need the photos from that message on my laptop.
  - Can you pull the contract out of his email?
  - There's a paperclip on it, get me whatever's there.
  - Fetch the boarding pass the airline enclosed.
  - She included slides and I want them offline.
  - Put the zip from that mail on my desktop.
  - Get me just the CV file from the applicant's message.
  - Both scans he mailed over should go in Downloads.
  - Could I have a local copy of the enclosed form?
  - There's no wifi on the flight. Save the attached deck, not the photos.
  - Grab the PDF from Ida's mail. I have to print it later.
  - The other attachment too.
  - Can you put the enclosed form on my laptop?
'create mail filter: Create a rule that automatically processes incoming email.':
  words: filter, rule, inbox rule, automatically, auto-sort, auto-forward, auto-delete, auto-label, route, divert, skip inbox, from now on, going forward, whenever, every time, always, future mail, incoming, as they arrive, by itself, condition, if subject, by hand, Gmail, Outlook
  requests:
  - Create a filter for newsletters.
  - Add an inbox rule.
  - From now on anything from Amazon goes into Shopping.
  - Whenever my boss writes, star it automatically.
  - I'm tired of sorting Jira mails by hand every day.
  - Can future receipts skip my inbox?
  - Always route mail with invoice in the subject to accounts.
  - Make that happen every time they write.
  - Have Outlook file the nightly reports by itself.
  - If I'm only on cc, it should land in Later.
  - Going forward, put school mail in its own folder.
  - Could LinkedIn notifications get binned as they arrive?
  - Build alerts are drowning me. Always file them under CI, never delete them.
  - Make a rule starring mail from the nursery. I keep missing it.
  - Do that for future ones.
  - Can bank mail sort itself automatically?
'set out of office: Configure an automatic vacation reply for incoming email.':
  words: out of office, OOO, OOF, auto-reply, automatic replies, autoresponder, vacation responder, away message, holiday, vacation, on leave, parental leave, away until, back on, returning, unavailable, limited access, absence notice, travelling, whoever writes, cover contact, turn on, switch off, Gmail, Outlook
  requests:
  - Set my out of office.
  - Turn off the auto-reply.
  - Anyone who mails next week should hear I'm in Greece.
  - I'm away until the 14th, point people who write to Sara.
  - Can you put up an away message for Christmas?
  - I'm back but my mail still tells people I'm on holiday.
  - OOO from Friday through Tuesday please.
  - Senders need to know I'm on maternity leave until June.
  - Have Gmail answer for me while I'm hiking.
  - Extend that responder by two days.
  - Warn whoever writes that I'll be slow during the conference.
  - Could customers get an instant back-on-Monday response?
  - I'm off to Peru till the 20th. Set an auto-reply but don't say where.
  - Switch off my away message. I came back early.
  - Make it run until Monday.
  - Can people who mail be told I'm on leave?
'post channel message: Post a message to a team chat channel.':
  words: post, announce, broadcast, publish, share, drop, put in, tell everyone, let the team know, heads-up, shout out, channel, room, group chat, general, random, announcements, at here, team update, Slack, Teams, Discord, Mattermost, Google Chat, ping the channel
  requests:
  - Post hello in general.
  - 'Send this to #marketing.'
  - Tell everyone on Slack there's cake in the kitchen.
  - Let the engineering room know the release is out.
  - Can you announce the new hire in Teams?
  - Ask the group chat who has the van keys.
  - The whole sales channel should hear we won Acme.
  - Drop that link in random.
  - Give the team a heads-up in chat that the wifi's down.
  - Shout out Kim's great work in kudos.
  - Put the summary where the design folks chat.
  - Would you ping the ops room about tonight's outage?
  - The lift is broken again. Say so in general, but don't tag everyone.
  - Announce the launch on Slack. It went live a minute ago.
  - Post that in sales too.
  - Can you tell the team channel lunch is here?
'send direct message: Send a private chat message to a single user.':
  words: DM, PM, IM, direct message, private message, privately, ping, nudge, hit up, buzz, message, chat to, one-to-one, one-on-one, quietly, discreetly, just her, just him, quick word, colleague, coworker, Slack, Teams, Discord, Google Chat
  requests:
  - DM Alex that I'm late.
  - Message Jo privately on Slack.
  - Ping Raj and ask if he's got a minute.
  - Quietly let Emma know her mic is on.
  - Can you nudge Luis on Teams about the slides?
  - Tell Fiona, just her, that the raise went through.
  - Hit up Dev in chat for the room number.
  - I don't want the group seeing this, say sorry to Mo one-to-one.
  - Slack my manager that I'm at the dentist.
  - Shoot it over to Chen in our private chat.
  - IM the new intern a welcome.
  - Would you ask Bea on Slack whether she wants lunch?
  - Ty's slide has a typo. Tell him privately on Slack, not in the channel.
  - Ping Eva on Teams that I'm ready. She asked me to.
  - DM Noor the same.
  - Can you message Cal privately about the keys?
'reply in thread: Reply to a chat message in its thread.':
  words: thread, threaded, reply, respond, answer, under, beneath, below, underneath, chime in, weigh in, jump in, pipe up, tack on, follow up, discussion, same conversation, parent message, her post, side conversation, inline, without cluttering, Slack, Teams, Discord
  requests:
  - Reply in the thread.
  - Thread a yes under that.
  - Answer Pete's Slack question right beneath it.
  - Add to that discussion that I've fixed it.
  - Can you respond under her post without cluttering the channel?
  - Somebody in general asked who's driving, answer there that I am.
  - Chime in on the lunch thread with pizza.
  - Follow up below my earlier announcement with the link.
  - Keep it in the same Slack conversation and say approved.
  - Under the outage post, mention we're back online.
  - Jump into Ali's thread and ask for a screenshot.
  - Could you tack my thanks onto that Teams exchange?
  - Bo asked for volunteers. Say yes under his post, not in the main channel.
  - Add the link to that Slack thread. People keep asking.
  - Thread a thanks too.
  - Can you answer beneath her Teams post?
'get channel history: Fetch recent messages from a chat channel.':
  words: history, recent messages, latest posts, scroll back, scrollback, backlog, catch up, read back, fill me in, chatter, chat log, conversation, activity, blowing up, since yesterday, last twenty, channel, room, group chat, Slack, Teams, Discord, what did I miss, what's been said, anything new
  requests:
  - Show recent messages in general.
  - Get the support channel history.
  - What did I miss on Slack this morning?
  - Catch me up on the design room.
  - What's the team been chatting about today?
  - Scroll back through announcements to Monday.
  - I was on a plane, anything said in ops?
  - Read me the last twenty posts there.
  - Why is the sales chat blowing up?
  - Let me see yesterday's back-and-forth in the launch group.
  - Any chatter in random since lunch?
  - Give me the latest from our Teams room.
  - I was out yesterday. Show what was said in ops, skip the bots.
  - Read me the latest in design. My phone keeps buzzing.
  - Scroll further back.
  - What's going on in the launch channel?
'search chat messages: Search messages across the chat workspace by keyword or author.':
  words: search, find, look for, dig up, track down, locate, hunt, keyword, phrase, mention, posted, brought up, came up, old message, shared link, any channel, DMs, workspace, Slack, Teams, Discord, who said, where did, has anyone, somebody wrote
  requests:
  - Search Slack for budget.
  - Find chat messages about parking.
  - Somebody posted the wifi name once, no idea which channel.
  - Where did Nora drop that Figma link?
  - Has anyone on Teams mentioned the audit?
  - Dig up what Carl said in chat about the deadline.
  - I remember a restaurant tip on Slack around May.
  - Who brought up Kubernetes in any of our channels?
  - Track down the conversation where we picked the logo.
  - Look for that phrase in my DMs too.
  - When did my name last come up on Slack?
  - Can you locate every post referring to Project Falcon?
  - Someone shared the alarm code once. Search Slack, it wasn't in email.
  - Find Pia's chat messages on pricing. I forget which channel.
  - Try the word rollout in Slack.
  - Who mentioned the offsite on Teams?
'create channel: Create a new public or private chat channel.':
  words: new channel, create, make, start, open, set up, spin up, launch, room, chat room, space, group, group chat, war room, private, public, invite-only, dedicated, separate, somewhere to talk, topic, Slack, Teams, Discord, Mattermost
  requests:
  - Create a channel called launch.
  - New private Slack channel.
  - We need somewhere to chat about the office move.
  - Spin up a room for today's incident.
  - Can the interns have their own space on Teams?
  - Party planning is swamping general, give it a separate home.
  - Start a Slack group for runners.
  - Open an invite-only place for managers to talk.
  - Set up a dedicated chat for the Acme account.
  - There's no channel for book lovers yet, fix that.
  - Make another one like it named design-feedback.
  - Could we get a war room on Slack for Black Friday?
  - The audit starts soon. Make a Slack channel for it, not a public one.
  - Spin up a room for cyclists. They've taken over random.
  - Another one called hiring.
  - Can we have a separate channel for the move?
'invite to channel: Add a user to an existing chat channel.':
  words: invite, add, include, bring in, pull in, loop in, let in, put in, get me into, join, member, membership, guest, access, left out, missing from, can't see, newcomer, new hire, channel, room, group chat, Slack, Teams, Discord
  requests:
  - Add Tina to the sales channel.
  - Invite Bob to general.
  - The new hire can't see our Slack room.
  - Pull Ahmed into the incident chat.
  - Can you get me into the design group on Teams?
  - Loop Grace in on that channel.
  - We forgot Leo when we made the party chat.
  - Bring both contractors into project-x.
  - Let Hana join the managers' room.
  - She should be a member there too.
  - Marketing's Slack space is missing Ivan, put him in.
  - Would you include our lawyer in the merger chat?
  - Wes started today. Add him to the dev channel, but not leads.
  - Pull Ivy into the outage room. She knows that system.
  - Add Gus to the channel too.
  - Can you get me into the finance chat?
'add reaction: Add an emoji reaction to a chat message.':
  words: react, reaction, emoji, emote, like, thumbs up, thumbs down, heart, smiley, laugh, clap, fire, eyes, tick, checkmark, party popper, tada, plus one, upvote, rocket, acknowledge, on her post, Slack, Teams, Discord
  requests:
  - React with a thumbs up.
  - Add a heart emoji.
  - Give Sue's post a like.
  - Stick a party popper on the launch announcement.
  - Put the eyes on it so he knows I'm looking.
  - Can you plus-one that without writing anything?
  - Dan's joke deserves a laughing face.
  - Pop a green tick on her request in Slack.
  - Throw some claps on the promotion news.
  - Vote on the lunch post with the taco.
  - Just acknowledge it with a little smiley.
  - That demo message needs a fire on it.
  - Fay passed her exam. Put a clap on her post, no words.
  - Thumbs-up that message. He just needs to know I saw it.
  - And a heart on it.
  - Can you react to that with eyes?
'set chat status: Set the user''s status text and presence in chat.':
  words: status, presence, availability, busy, away, active, online, offline, invisible, do not disturb, DND, AFK, BRB, at lunch, in a meeting, heads down, focus, WFH, green dot, appear, show me as, clear status, Slack, Teams, Discord
  requests:
  - Set my status to busy.
  - Clear my Slack status.
  - Show me as away for an hour.
  - People on Teams should see I'm at lunch.
  - Put a palm tree next to my name.
  - I'm back, turn my dot green.
  - Can you make me appear offline?
  - Have my profile say working from home today.
  - Slack still says I'm sick and I'm not.
  - Going heads down, switch me to do not disturb in Teams.
  - Change it to commuting until nine.
  - Colleagues hovering over my avatar should read back at three.
  - I need to concentrate. Show me as busy on Teams, but not offline.
  - Set Slack to at lunch. I'll be an hour.
  - Back to active now.
  - Can you make me appear away?
'send text message: Send an SMS to a phone number.':
  words: text, txt, SMS, MMS, iMessage, WhatsApp, Signal, Twilio, message, mobile, cell, phone number, shoot a text, drop a text, text back, send word, let know, tell, on my way, running late, Mum, Mom, wife, husband, can you text
  requests:
  - Text Mum I'm on my way.
  - SMS 555-0142 the address.
  - Let the driver know on his mobile that we're at gate B.
  - Can you message my wife's phone that I'll be late?
  - The plumber never picks up, write to his cell instead.
  - Shoot Kyle a quick text about tonight.
  - Get the door code to the cleaner's phone in writing.
  - Tell the babysitter ten more minutes, by text.
  - Send that to her number.
  - Dad has no internet, so message him the train time.
  - Drop the client a line on her mobile saying I'm downstairs.
  - Would you wish Uncle Joe happy birthday over SMS?
  - The train's stuck. Text Dad I'm late, don't ring him.
  - SMS the plumber our gate code. He's outside now.
  - Text Sis the same.
  - Can you message her mobile that I've landed?
'create contact: Add a new person to the address book.':
  words: new contact, add, save, store, create, enter, put in, keep number, address book, phone book, rolodex, business card, vCard, just met, details, name, mobile, cell, email address, save as, new person, entry, my phone, Google Contacts, iCloud
  requests:
  - Add a contact for Lena.
  - Save this number.
  - I just met Hugo Marsh, his mobile is 555-0188, keep that.
  - Put the new dentist in my phone.
  - Can you store the details from this business card?
  - That caller was the electrician, remember him as Mike Sparks.
  - Our neighbour isn't in my address book yet.
  - Hang on to ana@example.com under Ana Ruiz.
  - Make an entry for the vet with their landline.
  - I'll need to ring her again, so add her to my people.
  - New supplier for the Rolodex, Wei Zhang at Brightco.
  - Could you file the taxi firm's number under Cabs?
  - I met a good roofer. Save Stan, 555-0190, no email.
  - Put Mina in my address book. Here's her business card.
  - Save her husband too.
  - Can you store this number as Vet?
'search contacts: Look up a person''s phone number, email or address in contacts.':
  words: look up, find, search, pull up, get, contacts, address book, phone book, rolodex, number, mobile, cell, digits, email address, postal address, postcode, birthday, contact details, reach, get hold of, saved, what's her number, do I have, where does he live, Google Contacts
  requests:
  - Find Laura in contacts.
  - Look up Dave's number.
  - How do I reach the accountant?
  - What's Aunt Rita's postal address?
  - Do I have an email for Mr Okafor?
  - Whose number ends in 4412?
  - I need the plumber's mobile.
  - Which Sarahs have I got in my phone?
  - Pull up his card, I forget the surname.
  - Is anyone from Deloitte in my address book?
  - I'm posting Ken a gift and can't recall where he lives.
  - Have we got any digits for the cleaner?
  - I'm posting a card. Find Gran's address, not her number.
  - Look up Otto's mobile. I'm sure I saved it.
  - And his email address?
  - Do I have a number for the dentist?
'update contact: Change the details of an existing contact.':
  words: update, edit, change, correct, fix, amend, replace, rename, overwrite, swap, new number, new address, new email, moved house, married name, surname, misspelled, typo, outdated, add birthday, nickname, contact card, address book, phone book, iCloud
  requests:
  - Update Jim's phone number.
  - Edit Maya's contact.
  - Rosa moved, she's at 12 Elm Street now.
  - My brother has a new mobile, swap out the old one.
  - I spelled Siobhan wrong in my phone.
  - Can you add a work email to Theo's card?
  - Kate got married and goes by Jensen, fix my address book.
  - That number's dead, his current one is 555-0107.
  - Put her birthday on the entry too.
  - Phil's card still shows his old company.
  - Rename Pizza Guy to Antonio.
  - The address I have saved for the vet is outdated.
  - Bea moved house. Change her address to 4 Elm Road, leave the number.
  - Fix Jon's surname in my contacts. It's spelt Smyth.
  - Change his work number too.
  - Can you put a new email on Liv's card?
'delete contact: Remove a person from the address book.':
  words: delete, remove, erase, wipe, drop, ditch, bin, purge, forget, scrub, get rid of, take out, lose his number, clear out, duplicate, ex, old number, no longer, out of touch, contact, entry, address book, phone book, my phone, iCloud
  requests:
  - Delete Mark's contact.
  - Remove this contact.
  - I don't want my ex in my phone anymore.
  - Get rid of the old dentist's number.
  - There are two cards for Amy, lose the second.
  - That takeaway closed, no point keeping their details.
  - Can you erase him from my people?
  - Forget the estate agent's number, we've moved.
  - Take my former boss out of the address book.
  - No idea who Steve Gym is, bin that entry.
  - Scrub her details off my phone.
  - We'll never ring that supplier again, drop their card.
  - We switched cleaners. Remove the old one from contacts, no need to block.
  - Lose Kyle's number. We're finished.
  - Delete the duplicate card too.
  - Can you take Vic out of my phone book?
'create calendar event: Schedule a new event with a title, time and attendees.':
  words: schedule, book, add, set up, arrange, pencil in, put in, slot in, block out, hold, diary, calendar, meeting, appointment, event, invite, catch-up, sync, one-on-one, lunch, recurring, all-day, Google Calendar, Outlook, iCal
  requests:
  - Schedule a meeting tomorrow at ten.
  - Add dentist to my calendar.
  - Pencil in lunch with Ruth on Friday.
  - Block out Tuesday morning for writing.
  - I'm seeing the bank on 4 May at two, put it down.
  - Can you get Ed and me half an hour on Monday?
  - Parents' evening is the 12th at six and isn't in my diary.
  - Set up a weekly one-to-one with Noor, Wednesdays at nine.
  - Three o'clock works, book it.
  - Hold next Thursday for the offsite.
  - We agreed on a kickoff June 2nd, get invites out.
  - Stick yoga in for Saturday at eight.
  - The boiler man comes Friday at nine. Put it in my diary, no invitees.
  - Set up an hour with Raj on Monday. We need to go over hiring.
  - Pencil in another for Thursday.
  - Can you block out tomorrow afternoon?
'list calendar events: List the events on the calendar for a date range.':
  words: calendar, diary, agenda, schedule, itinerary, meetings, appointments, plans, upcoming, today, tomorrow, this week, weekend, lined up, coming up, booked, rundown, my day, next meeting, first thing, Google Calendar, Outlook, what's on, what have I got, how busy
  requests:
  - Show today's calendar.
  - List this week's meetings.
  - What have I got on tomorrow?
  - How's my Friday looking?
  - Walk me through my day.
  - Where am I supposed to be after lunch?
  - Anything in the diary this weekend?
  - What's coming up next?
  - How early do I start on Monday?
  - Give me the rundown of appointments from the 3rd to the 9th.
  - And the day after that, what's planned?
  - Who am I seeing this afternoon?
  - I've only just woken up. Run through today's meetings, skip the details.
  - Show next week's diary. I'm planning childcare.
  - And on Wednesday?
  - What have I got on tomorrow?
'search calendar events: Find calendar events matching a keyword or participant.':
  words: find, search, look for, locate, track down, look up, calendar, diary, appointment, meeting with, keyword, named, dentist, haircut, review, last time, next time, past meetings, which day, forgot the date, Google Calendar, Outlook, when is, when did I, did I book
  requests:
  - Find the budget meeting.
  - Search my calendar for dentist.
  - When's my next haircut?
  - When did I last sit down with Oliver?
  - I know the board dinner is sometime in autumn, which day?
  - Is there anything in my diary with Acme in the title?
  - What date did we put the offsite on?
  - How many physio sessions have I had this year?
  - Did I ever book that review with Jan?
  - I've lost track of when the car service is.
  - Look for it under interview instead.
  - Which of my appointments mention Paris?
  - I've lost the card. Find my eye test in the calendar, don't change it.
  - Search my diary for meetings with Acme. I need the dates.
  - Try physio instead.
  - When did I last meet Sonia?
'get event details: Get the location, agenda and attendee responses for a calendar event.':
  words: details, info, open invite, agenda, location, venue, room, address, dial-in, join link, attendees, guest list, organiser, host, RSVPs, accepted, declined, description, duration, event, meeting, who's coming, where is it, how long, what's it about
  requests:
  - Show the event details.
  - Open the kickoff invite.
  - Who's coming to the two o'clock?
  - Which room is that in?
  - Has Martin accepted for tomorrow's review?
  - I can't find the dial-in for this meeting.
  - What's on the agenda for the board session?
  - How long is it supposed to run?
  - Who organised this thing at four?
  - Tell me more about the workshop in my diary.
  - Did anyone turn down the team dinner?
  - Is there an address on that appointment?
  - I'm heading to the kickoff. Tell me the room, not the whole agenda.
  - Open the review invite. I want to see who accepted.
  - Who organised that one?
  - Where is my two o'clock being held?
'reschedule event: Move an existing calendar event to a different date or time.':
  words: reschedule, move, push back, bring forward, postpone, delay, shift, bump, put off, put back, rearrange, rebook, slide, swap, earlier, later, another day, new time, clash, conflict, double-booked, rain check, meeting, appointment, calendar
  requests:
  - Reschedule standup to ten.
  - Move my three o'clock.
  - Push lunch with Ian back an hour.
  - Something came up, can the review be Thursday instead?
  - Bump it to next week.
  - I won't land in time for the nine o'clock, make it noon.
  - Bring the interview forward to this morning.
  - Those two clash, so shift the dentist to Friday.
  - Postpone the kickoff until after Easter.
  - Gina asked to do our catch-up a day later.
  - Slide my afternoon appointments by thirty minutes.
  - Same meeting, just on the 18th please.
  - My flight's delayed. Push the review to four, don't cancel it.
  - Move lunch with Al to Friday. It clashes with training.
  - Half an hour later, actually.
  - Can we bring standup forward?
'update event: Edit the title, location or description of a calendar event.':
  words: edit, update, change, rename, retitle, amend, fix, correct, modify, tweak, title, location, venue, description, agenda, notes, add link, make it virtual, wrong room, typo, invite, event, meeting, calendar entry, Outlook
  requests:
  - Rename the meeting.
  - Change the event location.
  - Friday's lunch is at Luigi's now, fix the invite.
  - Put the agenda into tomorrow's workshop entry.
  - There's a typo in my ten o'clock's title.
  - Can you make that appointment private?
  - The invite should mention bringing a laptop.
  - Same time, but we're meeting at their office instead.
  - Call it Quarterly Planning in the diary.
  - Stick the slides link on the board invite.
  - The address on my dentist appointment is wrong.
  - Colour the training session green on my calendar.
  - The cafe's shut. Change the meeting's location to our office, same time.
  - Add the agenda to Monday's invite. People keep asking.
  - Rename it Q3 Planning.
  - Can you fix the typo in the event title?
'cancel event: Delete an event from the calendar and notify attendees.':
  words: cancel, call off, scrap, delete, remove, drop, axe, kill, scratch, nix, bin, ditch, clear, take off, not happening, fell through, no longer needed, free up, notify attendees, meeting, appointment, series, calendar, diary, Outlook
  requests:
  - Cancel my two o'clock.
  - Delete Friday's event.
  - The team lunch is off.
  - Scrap tomorrow's standup, half of us are away.
  - Take the gym out of my diary.
  - We sorted it by mail, so no need for that meeting.
  - Can you call off the workshop I organised?
  - I'm ill, clear my afternoon.
  - Kill the weekly sync for good.
  - The client pulled out, drop Monday's visit.
  - I booked it twice, get rid of one.
  - Dinner with Max isn't happening anymore.
  - Half the team is ill. Call off today's retro, not the whole series.
  - Take the dinner off my calendar. It fell through.
  - Scrap the four o'clock too.
  - Can you clear my Friday meetings?
'respond to invitation: Accept, decline or tentatively accept a calendar invitation.':
  words: RSVP, accept, decline, tentative, maybe, say yes, say no, turn down, pass, skip, bow out, regrets, apologies, count me in, count me out, attending, going, can't make it, I'll be there, confirm, invited, invite, invitation, meeting request, Outlook
  requests:
  - Accept the invite.
  - Decline Tuesday's meeting.
  - Count me in for Lara's workshop.
  - I can't make the all-hands, send my regrets.
  - Put me down as a maybe.
  - RSVP yes to the summer party.
  - Can you turn down that vendor's calendar request?
  - The organiser is waiting to hear if I'm coming, and I am.
  - They can go ahead without me, mark me not attending.
  - Say I'll be there.
  - Not sure about Friday's drinks, answer tentatively.
  - Bow me out of the review Neil invited me to.
  - Kit invited me to the demo. Put me as maybe, don't accept yet.
  - Decline the budget invite. I'm at the dentist then.
  - Accept the other one.
  - Can you RSVP yes to the town hall?
'add event attendee: Invite additional people to an existing calendar event.':
  words: add, invite, include, bring in, loop in, pull in, rope in, extend invite, put on, attendee, guest, participant, invitee, optional, required, guest list, left off, forgot, should join, sit in, plus one, meeting, event, calendar invite, Outlook
  requests:
  - Add Carol to the meeting.
  - Invite Sean to Friday's review.
  - We forgot Imran for tomorrow's kickoff.
  - Can legal sit in on the two o'clock?
  - Get it onto Beth's calendar as well.
  - My intern wants to tag along to the demo.
  - Include both designers in the planning session.
  - One more guest for the team dinner, Paolo.
  - The CFO ought to be at that, put her on.
  - Loop Vic into the weekly sync as optional.
  - Jess never got asked to the retro, sort that out.
  - Extend the workshop invitation to our Madrid colleagues.
  - Legal should hear this. Add Di to Friday's meeting, but not as required.
  - Put Sol on the kickoff invite. I forgot him.
  - Invite her deputy too.
  - Can the intern be added to the review?
'find free time: Check availability and find open meeting slots for a set of people.':
  words: free, available, availability, slot, gap, opening, window, spare hour, free busy, mutual, overlap, suits everyone, works for, fit in, squeeze in, find a time, best time, suggest times, calendars, diaries, scheduling assistant, when can we, am I free, is she busy, Calendly
  requests:
  - Find a free slot tomorrow.
  - Check Anna's availability.
  - When can Raj, Mel and I all get together?
  - Have I got a spare hour on Thursday?
  - Is the boss busy at three?
  - I need to squeeze in a haircut, where's the gap?
  - What time suits both London and New York teams next week?
  - Would that clash for any of them?
  - Suggest three windows I could offer the client.
  - What's the earliest I could grab twenty minutes with Tess?
  - Our diaries never line up, is there any overlap?
  - See whether everybody's open Friday morning.
  - Three of us need an hour. Find a gap next week, but don't book it.
  - Check when Oli is free. I only need ten minutes.
  - Any gaps on Thursday?
  - When are Mo and I both available?
'book meeting room: Reserve a conference room or desk for a time slot.':
  words: book, reserve, grab, hold, get, bag, snag, room, conference room, boardroom, huddle room, breakout, booth, pod, hot desk, desk, workspace, seats, capacity, projector, whiteboard, floor, somewhere quiet, Robin, Envoy
  requests:
  - Book a room for two o'clock.
  - Reserve the boardroom.
  - Eight of us need somewhere to sit tomorrow morning.
  - Grab a space with a projector for Friday.
  - Can I get a quiet booth for my call?
  - Clients arrive at ten and we have nowhere to put them.
  - Hold the big one on the third floor until noon.
  - I'm coming in Wednesday and want a hot desk.
  - Snag Everest for the retro.
  - Get us four walls and a whiteboard for an hour.
  - It's empty then? Put my name on it.
  - The interview needs a private spot in the office at four.
  - Six visitors come at two. Reserve a room, not the basement one.
  - Grab me a desk for Tuesday. I'm coming in for once.
  - A bigger room, please.
  - Can we have the boardroom at ten?
'create reminder: Set a reminder that notifies the user at a given time.':
  words: remind, reminder, nudge, ping me, alert, notify, prompt, poke, buzz me, nag, prod, jog my memory, don't let me forget, remember to, mustn't forget, heads-up, later, tonight, in an hour, every morning, pills, bins, rent, Reminders, tell me when
  requests:
  - Remind me at five.
  - Set a reminder for rent.
  - Don't let me forget to ring Mum tonight.
  - Give me a nudge Friday about the bins.
  - Can you poke me in two hours to chase Bill?
  - I always miss my tablets at eight, prompt me.
  - Bug me about that again tomorrow.
  - I'll want a heads-up the day before the insurance expires.
  - Ping me on the 1st to read the meter.
  - Make sure I remember the cake before leaving at six.
  - Jog my memory after lunch about the parcel.
  - Every Monday morning, tell me to water the plants.
  - The parking runs out at three. Nudge me before, but no calendar entry.
  - Remind me to ring Gran on Sunday. I forgot last week.
  - Nudge me again at six.
  - Can you make sure I remember my pills tonight?
'create task: Add a new task to a to-do list or project.':
  words: task, to-do, todo, add, new, create, put on my list, stick on, jot down, capture, action item, chore, errand, checklist, card, subtask, need to, have to, due, backlog, Todoist, Asana, Trello, ClickUp, Planner
  requests:
  - Add a task to order toner.
  - New to-do, call the bank.
  - Put renewing my passport on my list.
  - I still have to do the slides, track that.
  - Can you make a Trello card for the homepage copy?
  - One more thing for my plate, proofread the brochure.
  - Turn that into an action item.
  - Somebody has to descale the coffee machine, stick it on the board.
  - Throw updating the price list into Asana.
  - The gutters need clearing, add it to my chores.
  - Queue up reviewing Nick's proposal as something to get done.
  - Filing the tax return belongs in my Todoist.
  - The car's due a service. Put it on my to-do list, no deadline.
  - Add a task to renew the domain. It lapses in May.
  - Another for buying stamps.
  - Can you stick call the bank on my list?
'list tasks: List open tasks, filtered by project, assignee or due date.':
  words: tasks, to-dos, list, show, outstanding, pending, open, overdue, due today, remaining, unfinished, on my plate, workload, assigned to me, action items, chores, priorities, deadlines, checklist, Todoist, Asana, Trello, what's left, what's next, what do I need to do
  requests:
  - Show my tasks.
  - List overdue to-dos.
  - What's on my plate?
  - What do I still need to get done today?
  - Am I behind on anything?
  - Tell me what's left for the website launch.
  - What is Jorge working on this week?
  - I have a spare hour, what's outstanding?
  - Read out my chores.
  - Which cards are still sitting on our board?
  - Anything due before Friday?
  - Narrow that to the unfinished ones assigned to me.
  - I've a spare hour. Show my open to-dos, not the finished ones.
  - List Ann's tasks. I think she's overloaded.
  - Only the overdue ones.
  - What's on my plate today?
'complete task: Mark a task as done.':
  words: complete, done, finished, tick off, check off, cross off, strike off, mark done, close, wrap up, sorted, handled, taken care of, knocked out, dealt with, did it, accomplished, all set, task, to-do, chore, checklist, Todoist, Asana, Trello
  requests:
  - Mark it done.
  - Complete the toner task.
  - Tick off the dry cleaning.
  - I've finished the slides.
  - Cross calling the bank off my list.
  - That one's taken care of.
  - Can you check the box for the budget review?
  - Finally got the tax return filed, so that's off my plate.
  - Passport renewal is sorted, let Todoist know.
  - We wrapped up the homepage copy yesterday.
  - Did the first three this morning, strike them through.
  - The brochure proofread still shows open but I did it.
  - I posted the parcel. Tick it off, but don't delete it.
  - Cross the tax return off my list. Finally did it.
  - That one's done too.
  - Can you check off the toner task?
'update task: Change a task''s title, due date, priority or description.':
  words: update, edit, change, rename, reword, modify, amend, push, extend, postpone, defer, bump, due date, deadline, priority, urgent, reprioritise, description, title, more time, task, to-do, Todoist, Asana, ClickUp
  requests:
  - Change the task's due date.
  - Make it high priority.
  - I need until Friday for the slides to-do.
  - The brochure job isn't urgent anymore.
  - Can you reword that item to say call the Leeds branch?
  - Give the tax return a deadline of 31 January.
  - Roll today's unfinished chores over to tomorrow.
  - Add the measurements to the shelving card's description.
  - Ordering toner just became top of the pile.
  - There's a typo in my second to-do.
  - Our estimate on that item should be three days.
  - Let the logo work slip a week in Asana.
  - I won't finish today. Move the report task to Friday, keep its priority.
  - Make the visa to-do urgent. Time's running out.
  - Make it due Monday.
  - Can you rename that task?
'delete task: Permanently remove a task from a list.':
  words: delete, remove, drop, scrap, bin, ditch, erase, axe, kill, trash, discard, get rid of, take off my list, forget it, never mind, not doing, irrelevant, duplicate, added by mistake, task, to-do, card, Todoist, Asana, Trello
  requests:
  - Delete that task.
  - Remove the gym to-do.
  - We're not doing the newsletter after all, drop the card.
  - I added buy stamps twice.
  - Scrap that item, it was a mistake.
  - Let's face it, I'll never paint the shed, take it off.
  - Can you wipe the test entries from my list?
  - The brochure job is irrelevant now, bin it.
  - Don't tick it off, just make it disappear.
  - Get rid of the third thing in Todoist.
  - That chore shouldn't be on there at all.
  - Throw out the old action item about fax machines.
  - We're not painting after all. Remove that to-do, don't mark it done.
  - Bin the second invoice task. I added it twice.
  - Drop that task too.
  - Can you take gym off my list for good?
'assign task: Assign a task or issue to a team member.':
  words: assign, reassign, unassign, delegate, hand over, hand off, give to, pass to, allocate, put on, farm out, take over, pick up, owner, assignee, responsible, in charge, I'll take it, teammate, task, card, issue, Jira, Asana, Trello
  requests:
  - Assign this task to Mia.
  - Reassign PROJ-12 to me.
  - Give the logo job to Felix.
  - Can Nadia take that one?
  - I'm swamped, hand my report card over to Chris.
  - Put Owen in charge of the venue item.
  - Nobody owns the login bug, make it Pat's.
  - I'll pick that up, put my name on it.
  - Delegate the proofreading to the intern.
  - Sol is off sick so his to-dos go to Ren.
  - That belongs on Uma's plate.
  - Who's on the banner work? Should be Eli, switch it.
  - Lia's off sick. Give her slides task to Ben, don't change the date.
  - Put me on PROJ-40. I know that code.
  - Hand that one to Kim.
  - Can Omar take over the logo card?
'comment on task: Add a comment to a task, card or issue.':
  words: comment, remark, note on, add update, leave a note, write on, post on, mention, tag, feedback, chime in, annotate, progress update, context, blocker, ask on, reply on, discussion, task, card, issue, Jira, Asana, Trello, Linear
  requests:
  - Comment on PROJ-88.
  - Add a comment to the card.
  - Mention on the logo task that we're waiting for feedback.
  - Ask under that bug whether it happens on Safari.
  - Can you leave a remark for Joy on the Asana item?
  - Whoever picks up that card should know I tried rebooting.
  - Write looks good to me beneath it.
  - Post a progress line on the migration story.
  - Tag Will on the issue and ask for an estimate.
  - Put my two cents on the Jira, I prefer option B.
  - Explain in the card's discussion why it's late.
  - Answer Flo's question on the task, the size is A4.
  - The vendor's gone quiet. Say so on the card, don't move it.
  - Comment on PROJ-9 that I reproduced it. Dev was asking.
  - Mention Sam on it too.
  - Can you leave my feedback on that task?
'create project: Create a new project or board to organise tasks.':
  words: new project, board, create, start, set up, spin up, kick off, launch, open, workspace, kanban, initiative, campaign, workstream, template, plan, organise tasks, place to track, from scratch, Trello, Asana, Jira, Monday, Basecamp, ClickUp
  requests:
  - Create a project called Rebrand.
  - New Trello board.
  - We're moving offices and need somewhere to track all the work.
  - Set up a space in Asana for the spring campaign.
  - Can the wedding get its own kanban?
  - We just won Acme, open a workspace for delivering it.
  - Start a separate list for all the renovation jobs.
  - This is too big for one card, give it a whole board.
  - Kick off a fresh initiative in Monday named Apollo.
  - I want a home for everything we must do for the audit.
  - Spin up another one for the mobile team.
  - Next year's conference needs a plan we can hang to-dos on.
  - We won the museum job. Start a board for it, no template.
  - Set up an Asana project for the move. There's loads to track.
  - Another called Website.
  - Can we get a fresh kanban for hiring?
'get project status: Get a project''s progress, milestones and overall health.':
  words: status, progress, health, on track, behind, ahead, slipping, at risk, milestones, percent complete, timeline, roadmap, blockers, overview, RAG, burndown, state of play, ETA, project, Asana, Monday, how's it going, where are we, how far along, will we make it
  requests:
  - Show project status.
  - Get Apollo's progress.
  - How's the rebrand coming along?
  - Are we on track for the June launch?
  - The boss wants to know where the migration stands.
  - What percentage of the office move is finished?
  - Is it running late?
  - Give me the big picture on the website work.
  - Which milestones have we hit so far?
  - Red, amber or green for the warehouse rollout?
  - How far through this sprint are we?
  - Should I be worried about the app redesign timeline?
  - The board meets at noon. Tell me where Apollo stands, not every task.
  - Check the rebrand's milestones. I hear it's slipping.
  - And the migration project?
  - Are we on track for launch?
'create issue: File a bug or feature request in the issue tracker.':
  words: file, raise, log, open, report, write up, bug, defect, issue, feature request, story, epic, enhancement, glitch, crash, regression, broken, repro steps, backlog, tracker, Jira, GitHub, GitLab, Linear, Bugzilla
  requests:
  - File a bug.
  - Create a Jira issue.
  - Checkout crashes on Safari, get that to the developers.
  - Log that the export button does nothing.
  - Can you write up dark mode as a story?
  - Users keep asking for CSV import, put it in the backlog.
  - Raise a defect for the wrong totals on the dashboard.
  - Engineering should track this glitch.
  - I found a broken link in the footer, report it in Linear.
  - Open an epic for the payments rewrite.
  - QA spotted a regression in search and nobody's recorded it.
  - Make a feature request out of that.
  - Checkout crashes on Safari. File a bug, but don't assign it.
  - Raise a story for dark mode. Users keep asking.
  - Log another for Android.
  - Can you put this glitch in Jira?
'search issues: Search the issue tracker by text, status, label or sprint.':
  words: search, find, list, look for, query, filter, JQL, bugs, issues, defects, stories, sprint, backlog, label, blockers, unresolved, known issue, duplicate, already reported, tracker, Jira, GitHub, Linear, has anyone filed, how many bugs
  requests:
  - Search Jira for timeout.
  - Find open bugs.
  - Has anyone already reported the Safari crash?
  - Which blockers are left in this sprint?
  - Is that a known defect?
  - Show everything QA raised last week.
  - I recall a story about dark mode, where is it?
  - What's in the backlog tagged payments?
  - How many critical ones are unresolved in Linear?
  - Before I file this, check for duplicates.
  - Pull up whatever got fixed for version 2.4.
  - Are the developers tracking anything about slow logins?
  - Exports hang for me. See if Jira has it already, don't file one.
  - List this sprint's blockers. Standup's in five.
  - Just the iOS bugs.
  - Has anyone reported the login loop?
'transition issue: Move an issue or card to another workflow status.':
  words: transition, move, drag, advance, shift, send back, reopen, resolve, start work, status, column, lane, stage, workflow, in progress, in review, QA, blocked, done, ready to test, card, issue, Jira, Trello, Linear
  requests:
  - Move PROJ-7 to In Progress.
  - Transition it to QA.
  - I've started on the login bug, reflect that.
  - Drag the banner card into Review.
  - That story's ready for testing.
  - The crash is back, reopen its Jira.
  - Can you show the migration as blocked?
  - Shove it one column to the right.
  - We aren't getting to dark mode, back to the backlog lane.
  - ENG-42 failed testing and returns to development.
  - The board says To Do but I'm halfway through it.
  - Advance the payments story to ready for release.
  - The fix is up. Move PROJ-3 to review, not done.
  - Reopen that Jira issue. The bug came back.
  - Now drag it to QA.
  - Can you put that card in Blocked?
'log time: Record hours worked on a task or project in a timesheet.':
  words: log, track, record, enter, book hours, clock, put down, charge time, timesheet, time card, time entry, worklog, hours, minutes, billable, non-billable, overtime, spent, worked on, all morning, half a day, Toggl, Harvest, Clockify, Tempo
  requests:
  - Log two hours to Acme.
  - Add a time entry.
  - I spent all morning on the rebrand, put that down.
  - That call was 45 billable minutes.
  - Can you fill in Tuesday with eight hours of support?
  - Book half a day against the audit.
  - Worked nine to six yesterday and forgot to record it.
  - Put ninety minutes on PROJ-31.
  - My timesheet is missing Friday's site visit, three hours.
  - Count the afternoon towards training.
  - Toggl needs another hour for the Miller case.
  - I did four hours of overtime Saturday, capture it.
  - I spent the morning on Acme. Log three hours, not billable.
  - Put 90 minutes on my timesheet for design. I forgot yesterday.
  - Same hours for Tuesday.
  - Can you book half a day to Apollo?
'create video meeting: Create an online video meeting and return its join link.':
  words: video call, Zoom, Google Meet, Teams call, Webex, Skype, Jitsi, huddle, link, join link, URL, dial-in, bridge, conference call, virtual, online, remote, webinar, hop on, jump on, spin up, start, screen share, passcode, face to face
  requests:
  - Create a Zoom meeting.
  - Get a Meet link.
  - We need a URL to hop on right now.
  - Spin up a video room for me and Tara.
  - Typing is too slow, let's get everyone on camera.
  - Can you generate dial-in details for the remote folks?
  - I want to share my screen with the client, set something up.
  - Start a quick huddle.
  - The candidate is abroad, so we'll need a Webex.
  - Give me a link people can join at three.
  - Open a virtual room with a passcode.
  - Fire up a Teams call I can paste to them.
  - Typing is taking ages. Spin up a Zoom, no waiting room.
  - Get me a Meet link. The candidate can't come in.
  - A fresh link, please.
  - Can you start a video call for us?
'make phone call: Place a voice call to a contact or phone number.':
  words: call, ring, phone, dial, ring up, call back, redial, give a bell, give a buzz, give a ring, get on the line, put me through, connect me, speak to, talk to, voice, speakerphone, mobile, cell, landline, extension, number, Mum, reception, FaceTime audio
  requests:
  - Call Dad.
  - Dial 555-0133.
  - Get the accountant on the line.
  - Give Moira a ring.
  - I need to speak to the garage right now.
  - Can you try her mobile?
  - Put me through to reception.
  - Phone them back on speaker.
  - This is easier said out loud, buzz Tony.
  - Connect me with the Boston office.
  - See if the pharmacy picks up.
  - I'd like to hear Gran's voice, ring her landline.
  - I'm locked out. Ring the landlord, don't text.
  - Get Mum on the phone. It's her birthday.
  - Try her landline.
  - Can you put me through to reception?
'get voicemail and call log: List missed calls, recent calls and voicemail messages.':
  words: voicemail, voice message, answerphone, answering machine, missed calls, recent calls, call log, call history, incoming, outgoing, caller, caller ID, unknown number, rang, phoned, tried to reach, left a message, play, listen, phone was off, on silent, last call, who called, did anyone ring, any messages
  requests:
  - Check my voicemail.
  - Show missed calls.
  - Who rang while I was in the meeting?
  - Did the doctor leave a message?
  - My phone buzzed twice at lunch, who was it?
  - Anything on the answering machine?
  - What number did I dial yesterday evening?
  - Has anyone tried to phone me today?
  - How long was I on the line with the bank?
  - Play what she left after the beep.
  - I had no signal all morning, did people try ringing?
  - When did the courier last phone?
  - My phone was off. Tell me who rang, don't call them back.
  - Play my voicemail. I'm expecting the garage.
  - And yesterday's calls?
  - Did the clinic leave a message?
'get meeting transcript: Retrieve the transcript or recording of a past meeting.':
  words: transcript, transcription, recording, replay, playback, rewatch, captions, verbatim, word for word, exact words, quote, full text, audio, video, recorded, past call, webinar, VTT, Zoom, Teams, Meet, Otter, Fireflies, Gong, who said what
  requests:
  - Get the meeting transcript.
  - Fetch yesterday's Zoom recording.
  - What exactly did the client say on Tuesday's call?
  - I missed the all-hands and want to watch it back.
  - Can I have that conversation word for word?
  - Where's the replay of the webinar?
  - I need Jo's precise quote from the interview.
  - Was the demo taped? Pull it up.
  - Give me the full text of who said what at standup.
  - Let me listen to the negotiation again.
  - Grab the captions from this morning's Teams session.
  - We disagree about his wording in the review, get the verbatim record.
  - We disagree on what was promised. Get the call transcript, not a summary.
  - Fetch Monday's recording. I want to rewatch the demo.
  - Last week's transcript too.
  - What were her exact words on the call?
'summarize meeting: Generate a summary with decisions and action items from a meeting.':
  words: summarize, summarise, summary, recap, minutes, takeaways, key points, highlights, gist, TLDR, rundown, digest, debrief, sum up, boil down, decisions, action items, next steps, outcome, missed the call, meeting, standup, Zoom, what was agreed, what came out of
  requests:
  - Summarize the meeting.
  - Recap today's call.
  - What did we decide at the kickoff?
  - I zoned out in the review, give me the gist.
  - Who agreed to do what this morning?
  - Can you write up minutes from the board session?
  - Boil that hour down to five bullets.
  - What were the takeaways from talking with Acme?
  - I skipped standup, short version please.
  - Pull the next steps out of our Zoom.
  - My boss wants the highlights of the workshop.
  - Did anything important come out of the retro?
  - I missed the planning call. Give me the gist, not the transcript.
  - Write up the board meeting's minutes. Ann needs the decisions.
  - Just the action items.
  - What did we agree at standup?
'create note: Save a new note with a title and text.':
  words: note, new note, jot down, write down, take down, scribble, note to self, memo, capture, save, keep, record, idea, thought, dictate, sticky, notepad, notebook, journal, for later, Evernote, OneNote, Keep, Apple Notes, Obsidian
  requests:
  - Create a note.
  - Take a note, locker 42.
  - Jot down that the paint colour is Sage Mist.
  - I just had an idea for a podcast about bridges, keep it.
  - Can you write this down somewhere?
  - Start a fresh page in my notebook for Italy thoughts.
  - Save that recipe in Evernote.
  - For future reference, the printer takes 305XL cartridges.
  - Scribble down that I parked on level three.
  - I want to capture some thoughts from today's lecture.
  - Make a memo of those measurements.
  - Hang on to this quote in Obsidian.
  - The paint is called Sea Mist. Jot that down, no reminder.
  - Save a note with my podcast idea. I'll forget by morning.
  - Start a separate note for that.
  - Can you write down bay 14 for me?
'search notes: Find and read saved notes by keyword or tag.':
  words: search, find, look up, dig out, pull up, read back, retrieve, recall, notes, notebook, memo, journal, jotted, wrote down, scribbled, saved, tagged, keyword, somewhere, Evernote, OneNote, Keep, Obsidian, what did I write, did I note
  requests:
  - Search my notes for paint.
  - Find the Italy note.
  - What did I write down about the boiler?
  - I jotted the locker number somewhere.
  - Where are my scribbles from the conference?
  - Didn't I save a lasagne recipe?
  - Read me back that podcast idea.
  - Anything in Evernote tagged taxes?
  - Which cartridge did I say the printer takes?
  - Dig through my notebook for book recommendations.
  - I know I kept those measurements, bring them up.
  - Look in Obsidian for it.
  - I'm at the hardware shop. Find the shelf sizes in my notes, not the old ones.
  - Pull up my interview notes. She's back today.
  - Try the recipes tag.
  - What did I jot down about Rome?
'update note: Append to or edit the text of an existing note.':
  words: append, add to, tack on, edit, update, amend, revise, change, correct, fix, insert, extend, rewrite, cross out, extra line, at the bottom, existing note, shopping list, packing list, ideas note, notebook, Evernote, OneNote, Keep, Obsidian
  requests:
  - Append this to my note.
  - Edit the ideas note.
  - Add Florence to my Italy jottings.
  - The locker number I wrote down is wrong, it's 24.
  - Tack that onto the end.
  - Can you put one more line in today's journal?
  - My lasagne recipe should say two eggs.
  - Another title for the reading page in my notebook, Middlemarch.
  - Take the last sentence out of that memo.
  - Carry on where I left off in my lecture scribbles.
  - Give it a better heading in Evernote.
  - Slip these thoughts in with what I saved yesterday.
  - I thought of another gift. Add scarf to that note, don't start a new one.
  - Fix the code in my locker note. It's 88 now.
  - Tack on sunscreen too.
  - Can you add a line to my ideas note?
'delete note: Delete a saved note.':
  words: delete, remove, erase, bin, trash, discard, scrap, wipe, shred, toss, chuck, ditch, get rid of, throw out, clear out, old note, memo, sticky, scribble, outdated, no longer need, Evernote, OneNote, Keep, Apple Notes
  requests:
  - Delete that note.
  - Remove the parking note.
  - I don't need my Italy jottings anymore.
  - Throw away what I just dictated.
  - Can you bin the blank memos?
  - That journal entry is embarrassing, make it vanish.
  - Tear the old recipe out of my notebook.
  - Get rid of the duplicate in Evernote.
  - The podcast idea was silly, trash it.
  - Wipe the one where I wrote the locker number.
  - Last term's lecture scribbles can go.
  - Erase that memo entirely.
  - The trip's over. Bin the packing note, not the diary one.
  - Erase my door code note. We changed the locks.
  - That note can go too.
  - Can you get rid of the blank notes?
'search knowledge base: Search the company wiki and help articles for relevant information.':
  words: wiki, knowledge base, KB, intranet, handbook, help centre, FAQ, article, policy, procedure, guide, how-to, runbook, SOP, guidelines, internal docs, look up, search, Confluence, Notion, SharePoint, how do I, what's our policy, is there a guide, am I allowed
  requests:
  - Search the wiki for VPN.
  - Find the travel policy article.
  - How do we onboard a contractor here?
  - What's our rule on working from abroad?
  - Is there a guide to setting up the office printer?
  - Somebody must have documented the release process.
  - Does the handbook say anything about dogs?
  - I'm new and don't know how purchasing works here.
  - Check Confluence for the outage runbook.
  - Do our help pages cover that?
  - What's the official procedure for a lost badge?
  - Where do we explain our returns terms internally?
  - I'm new here. Find the printer guide on the wiki, don't raise a ticket.
  - Check the handbook on remote work. I fancy a month abroad.
  - Any article on parking?
  - What's our policy on gifts?
'create wiki page: Publish a new page in the team wiki.':
  words: new page, wiki, publish, create, write up, document, put up, start, author, article, how-to, guide, runbook, playbook, SOP, FAQ, postmortem, team space, child page, knowledge base, intranet, undocumented, Confluence, Notion, SharePoint
  requests:
  - Create a wiki page.
  - New Confluence page for onboarding.
  - Write these steps up where the whole team can find them.
  - People keep asking about the VPN, let's publish a how-to.
  - Can you put the postmortem in our Notion space?
  - The handbook has no article on parking, start one.
  - Turn that answer into an FAQ entry.
  - Our release process lives only in my head, document it for everyone.
  - Add a child page under Engineering for coding standards.
  - Get a runbook for backups onto the intranet.
  - We need a shared glossary in the knowledge base.
  - Give the new product its own article.
  - Nobody knows the release steps. Publish a wiki page, not a private doc.
  - Start a Confluence page for the postmortem. We'll fill it in Friday.
  - A new page for Android too.
  - Can you put this up as a new wiki article?
'update wiki page: Edit the content of an existing wiki page.':
  words: edit, update, revise, amend, correct, fix, refresh, rewrite, append, add section, replace, out of date, stale, outdated, wrong, typo, broken link, existing page, article, runbook, handbook, wiki, intranet, Confluence, Notion
  requests:
  - Update the onboarding page.
  - Edit that wiki article.
  - The handbook still lists our old address.
  - Add a troubleshooting section to the VPN guide.
  - Step four in the runbook is wrong, it should say restart.
  - Can you put Zara on the team page in Confluence?
  - Our FAQ shows last year's prices, refresh them.
  - Fix the dead link on the intranet homepage.
  - Work that into the existing Notion write-up.
  - Take the fax paragraph out of the how-to.
  - The travel article needs the new mileage rate.
  - Bring the release checklist on the wiki up to date.
  - We changed providers. Fix the VPN wiki page, leave the screenshots.
  - Add Zed to the on-call page. It's out of date.
  - Correct step three too.
  - Can you fix the dead link in that article?
'search documents: Search files and documents in cloud storage by name or content.':
  words: search, find, locate, look for, dig up, track down, hunt, file, document, folder, spreadsheet, deck, slides, PDF, contract, named, misplaced, shared with me, cloud, Drive, Dropbox, OneDrive, SharePoint, where's the file, where did I save
  requests:
  - Search Drive for budget.
  - Find the lease document.
  - Where did I put the pitch deck?
  - There's a spreadsheet about headcount somewhere in SharePoint.
  - Which of our contracts mention exclusivity?
  - I can't locate the PDF Nell made last month.
  - Do we have any slides on the Japan market?
  - Dig out the newest version of my CV.
  - It had proposal in the name, try Dropbox.
  - What files was I editing yesterday?
  - Track down last year's annual report in our shared folders.
  - I've mislaid the floor plan on OneDrive.
  - I've mislaid the pitch deck. Look in Drive, not my mail.
  - Find the insurance PDF. It's somewhere in Dropbox.
  - Try the shared folders.
  - Where did I save the floor plan?
'read document: Retrieve the text content of a document.':
  words: read, open, view, show, display, pull up, bring up, read out, go through, contents, text, full text, section, paragraph, clause, page, doc, file, report, proposal, PDF, Word, docx, Google Doc, what does it say
  requests:
  - Read this document.
  - Open the proposal doc.
  - What does the lease say on page two?
  - Let me see what's inside that file.
  - Can you pull the wording from Strategy 2025?
  - I've got the Google Doc link but haven't looked, what's in it?
  - Show me the intro of the report you found.
  - Go through the brief out loud for me.
  - Bring up the contents of the first result.
  - I need the full text of that Word file.
  - How does Ola's write-up end?
  - Load the contract so we can discuss it.
  - I'm walking in now. Read me the brief, don't edit anything.
  - Open the contract text. I need the notice clause.
  - Read the next section.
  - What's in the proposal doc?
'create document: Create a new text document in cloud storage.':
  words: new doc, create, make, start, write up, type up, draw up, put together, blank, fresh, document, file, letter, report, proposal, brief, outline, template, titled, Google Docs, Word, docx, Drive, OneDrive, Dropbox Paper
  requests:
  - Create a Google Doc.
  - New document called Proposal.
  - Give me a blank Word file for the report.
  - Put all that into a doc.
  - I need somewhere in Drive to write the grant application.
  - Can you start a brief we can co-edit?
  - Type this up as a letter and keep it on OneDrive.
  - Make a file out of this outline.
  - We've nothing written for the tender, begin a doc.
  - Set up an empty manuscript in the Marketing folder.
  - Turn those bullets into a one-pager in Docs.
  - I'd like a fresh Word page for my cover letter.
  - The grant's due soon. Start a Google Doc for it, don't share it yet.
  - Put this outline in a new Word file. I'll flesh it out later.
  - Another blank doc, please.
  - Can you make a document called Handover?
'share document: Grant people view, comment or edit access to a file.':
  words: share, give access, grant, permission, let in, open up, invite, collaborator, editor, viewer, commenter, read-only, view only, edit rights, sharing link, anyone with the link, can't open, access denied, doc, file, folder, Drive, Dropbox, OneDrive, SharePoint
  requests:
  - Share the doc with Amir.
  - Give Liz edit access.
  - Ben says he can't open the budget sheet.
  - Let the client look at the deck but not change it.
  - Can anyone with the link see it? Make it so.
  - Open the photos folder up to the whole team.
  - I want Cleo's comments on my proposal, let her in.
  - The auditor keeps hitting a permission screen on that file.
  - Add my co-author as a collaborator.
  - Get me a public link for the brochure.
  - Upgrade Hal from viewer to editor.
  - Our agency needs to get into the brand folder.
  - The auditor needs the budget. Give her access but no editing.
  - Share the deck with Tao. He says he can't open it.
  - Make Jen an editor too.
  - Can you let the client comment on the doc?
'request signature: Send a document out for electronic signature.':
  words: signature, sign, e-sign, esignature, countersign, initial, execute, ink, autograph, dotted line, send for signing, get signed, signer, signatory, envelope, contract, NDA, agreement, lease, offer letter, waiver, DocuSign, Adobe Sign, HelloSign, PandaDoc
  requests:
  - Send the NDA for signature.
  - DocuSign this to Pam.
  - We need the client's autograph on the contract.
  - Get both founders to sign the lease.
  - Can the new hire e-sign her offer?
  - Terms are agreed, so route the paperwork for signing.
  - The waiver isn't valid until Rob initials it.
  - Have the CEO countersign that.
  - Put the agreement in front of them to execute online.
  - No printing, let the tenant sign from his phone.
  - Start an envelope for the supplier agreement.
  - Collect everybody's signatures on the board resolution.
  - Terms are agreed. Get the contract to Ola to sign, no paper copies.
  - DocuSign the NDA to Ray. He starts Monday.
  - Her partner must sign too.
  - Can you get the lease e-signed?
'create lead: Add a new sales lead or prospect to the CRM.':
  words: lead, prospect, new lead, add, enter, capture, register, potential customer, possible client, enquiry, inquiry, interested, inbound, referral, warm, hot, trade show, booth, met at, business card, CRM, Salesforce, HubSpot, Pipedrive, Zoho
  requests:
  - Create a lead for Dana Wu.
  - Add a prospect.
  - Met a guy from Volvo at the expo who seems interested.
  - Put her into Salesforce as a potential buyer.
  - Someone rang asking about pricing, capture him for sales.
  - Can you enter these booth visitors in HubSpot?
  - A bakery in Leeds might want our ovens, track them.
  - We got a referral, Tom Hale at Northwind.
  - This webinar signup is worth pursuing, get them in the funnel.
  - New inbound enquiry from a dental chain, record it.
  - Globex isn't on our sales radar yet and should be.
  - Register that person as someone for the reps to chase.
  - A woman from Ikea stopped by our stand. Add her as a lead, no deal yet.
  - Put Tom Ng in HubSpot as a prospect. He's a referral.
  - Add his colleague as one too.
  - Can you capture this enquiry in the CRM?
'get customer: Look up a customer''s account record and history in the CRM.':
  words: customer, client, account, record, profile, history, look up, pull up, bring up, brief me, background, details, account owner, plan, tier, past purchases, last contact, customer ID, CRM, Salesforce, HubSpot, Zoho, who handles, what do we know, how long with us
  requests:
  - Look up customer 4471.
  - Show the Acme account.
  - What do we know about Northwind?
  - I'm ringing Globex in five minutes, brief me.
  - Who looks after the Patel account?
  - Is this caller already a client of ours?
  - Which plan are they on?
  - How long has Mrs Green been buying from us?
  - Pull up whoever has jo@example.com in Salesforce.
  - When did we last speak with Initech?
  - Who's our main person at that company?
  - Give me the background on the Hilton relationship.
  - Globex is on hold. Pull up their account, don't change anything.
  - Brief me on Hilton from the CRM. I see them at two.
  - Now customer 882.
  - What do we know about this client?
'update customer: Update fields on a customer, account or lead record in the CRM.':
  words: update, edit, change, correct, fix, amend, set, modify, customer, client, account, lead, record, field, billing address, main contact, owner, tier, VIP, rebranded, relocated, outdated, CRM, Salesforce, HubSpot
  requests:
  - Update the Acme account.
  - Change the customer's address.
  - Northwind rebranded as Norra, fix Salesforce.
  - Their billing person is Gail now.
  - Can you make Hugo the owner of Globex?
  - That client should be classed as enterprise.
  - HubSpot has the wrong phone for Mrs Green.
  - Initech relocated to Austin and our records don't show it.
  - Tag them as VIP.
  - The bakery prospect is qualified now, reflect that.
  - Mr Shah no longer wants marketing, put that on his profile.
  - Correct their headcount to 250 in the CRM.
  - Acme relocated. Change their CRM address, but not the billing one.
  - Set Nia as Volvo's account owner. Rob has left.
  - Mark them VIP too.
  - Can you correct this client's phone number?
'create deal: Create a sales opportunity with an amount and expected close date.':
  words: deal, opportunity, opp, new deal, open, create, add, start, register, potential sale, upsell, renewal, new business, worth, value, amount, expected close, in the pipeline, wants to buy, qualified, CRM, Salesforce, HubSpot, Pipedrive, Dynamics
  requests:
  - Create a deal for Acme.
  - New opportunity, 50k.
  - Northwind wants 200 seats by June, get it in the pipeline.
  - There's an upsell brewing at Globex worth ten grand.
  - Can you start tracking the Hilton renewal as a sale?
  - They've got budget and want to buy, open an opp.
  - We're bidding on the council contract, about 80,000.
  - Add a possible second order from Initech for Q3.
  - My forecast is missing the new Volvo business.
  - Put that down as potential revenue closing in March.
  - The clinic is serious about three machines, enter it in Pipedrive.
  - Fresh expansion chance with Patel, 12k a year.
  - Sony wants 80 seats. Open a 40k opportunity, not a new lead.
  - Add a renewal deal for Acme. It should close in June.
  - Another for their UK arm.
  - Can you put this sale into the pipeline?
'update deal: Change the stage, value or close date of a sales opportunity.':
  words: deal, opportunity, stage, move, advance, update, change, closed won, closed lost, won, lost, signed, landed, slipped, stalled, fell through, negotiation, close date, amount, probability, went with a competitor, CRM, Salesforce, HubSpot, Pipedrive
  requests:
  - Mark the deal won.
  - Move Acme to negotiation.
  - Northwind signed this morning!
  - We lost Globex to a competitor.
  - The Hilton sale is slipping into next quarter.
  - Can you bump that opp up to 75k?
  - They've seen our proposal, so advance it a step.
  - Initech halved the order, adjust the pipeline figure.
  - I'd put Volvo at ninety percent now.
  - The council bid is dead.
  - Expect the clinic to close on the 30th instead.
  - They've gone quiet, drop it back to discovery.
  - Their budget's frozen. Push the deal to Q4, don't mark it lost.
  - Set Globex to won. They signed this morning.
  - Bump its value to 60k.
  - Can you move that opportunity to proposal?
'get sales pipeline: List open deals and forecast revenue by stage, owner or period.':
  words: pipeline, funnel, forecast, open deals, opportunities, projected revenue, quota, target, weighted, commit, bookings, closing soon, in play, by stage, by rep, this quarter, stalled deals, biggest deals, sales outlook, CRM, Salesforce, HubSpot, will we hit, how are sales, what's closing
  requests:
  - Show my pipeline.
  - List open deals.
  - What's likely to close this month?
  - Are we going to hit quota?
  - How much business has Rita got in play?
  - Which opportunities have gone stale?
  - The board wants our Q3 sales outlook.
  - What are the biggest things we're chasing?
  - Break that down by rep.
  - How much money is sitting in negotiation?
  - Give me a picture of the funnel.
  - Anything over 50k still up for grabs?
  - My review's tomorrow. Show my open deals, leave out renewals.
  - Pull this quarter's forecast. The CFO is asking.
  - Split that by rep.
  - Are we going to hit quota?
'log sales activity: Record a call, meeting or note on a CRM record.':
  words: log, record, note, track, capture, write up, activity, touchpoint, interaction, outreach, call notes, cold call, demo, site visit, spoke to, met with, left voicemail, no answer, follow-up, timeline, against the account, CRM, Salesforce, HubSpot, Pipedrive
  requests:
  - Log a call with Acme.
  - Add an activity to this account.
  - Just spoke to Gail at Northwind, she wants a demo, record that.
  - Put in Salesforce that I left a voicemail.
  - Had lunch with the Globex buyer, it should be on their timeline.
  - Can you capture that they're worried about price?
  - I visited the clinic today and want credit for the touchpoint.
  - Write up our chat against the Hilton record.
  - The next rep should know I already pitched them Tuesday.
  - Third attempt at reaching Volvo, no answer, track it.
  - Save how the demo went in HubSpot.
  - Their history is missing yesterday's conversation with me.
  - I just spoke to Acme. Log the call, don't touch the deal stage.
  - Record today's demo in Salesforce. They loved it.
  - Log the site visit too.
  - Can you note our lunch on their account?
'create quote: Prepare a price quote or estimate for a customer.':
  words: quote, quotation, estimate, bid, tender, offer, proposal, price up, cost up, costing, pricing, ballpark, itemised, pro forma, discount, valid until, draw up, work up, put together, what we'd charge, prospect, job, CPQ, QuickBooks, Xero
  requests:
  - Create a quote for Acme.
  - Make an estimate.
  - Mrs Lee wants to know in writing what the kitchen would cost.
  - Price up fifty licences with ten percent off.
  - Can you put together a formal offer valid thirty days?
  - They need our numbers on paper before they commit.
  - Work up a bid for the roofing job.
  - Do another version with installation included.
  - The school asked what we'd charge for 200 chairs.
  - Draw up costings for the wedding client to approve.
  - Northwind's buyer requested a quotation for annual support.
  - Give the prospect an itemised price for three machines.
  - The Patels want a patio. Price it up for them, don't invoice.
  - Draw up a quote for 30 seats. They're comparing vendors.
  - Another version with delivery.
  - Can you prepare an estimate for the rewiring?
'create invoice: Create an invoice for a customer with line items and a due date.':
  words: invoice, bill, charge, raise, issue, generate, make out, draw up, new invoice, line items, hours, rate, retainer, VAT, sales tax, net 30, due date, payment terms, get paid, job finished, client, QuickBooks, Xero, FreshBooks, Stripe
  requests:
  - Create an invoice for Acme.
  - Invoice Lee for 500.
  - Bill Northwind for twelve hours at 90.
  - The kitchen job's finished, time to charge them.
  - Can you raise one for March's retainer, net thirty?
  - I delivered 200 chairs and need to get paid.
  - Draw up what Globex owes for the workshop, plus VAT.
  - They accepted the estimate, so turn it into a bill.
  - Write up four piano lessons for the Smiths to pay.
  - We haven't billed the clinic for last month yet.
  - Put the logo work through QuickBooks at 1,200.
  - Same charges as last time for Patel, due the 15th.
  - The shoot's wrapped. Raise an invoice for 900, but don't send it.
  - Bill Acme for ten hours. They're on net 30.
  - One for Globex as well.
  - Can you make out a bill for May's lessons?
'send invoice: Deliver an existing invoice or payment reminder to the customer.':
  words: send, resend, deliver, email the bill, get it out, chase, chase up, nudge, prod, remind, payment reminder, dunning, final notice, overdue, late payer, past due, pay up, never received, another copy, invoice, bill, accounts payable, QuickBooks, Xero, FreshBooks
  requests:
  - Send invoice 1042.
  - Resend Acme's invoice.
  - Northwind says they never got the bill.
  - Chase Globex for the money they owe.
  - The amounts look right, get it out to the client.
  - Can you nudge the Smiths about their late payment?
  - Their accounts department wants another copy of INV-88.
  - It's thirty days overdue, give them a polite prod.
  - March's bill is still sitting in Xero, deliver it.
  - Remind everyone who's behind to pay up.
  - Get that bill into Mrs Lee's hands today.
  - Time for a final notice to the clinic.
  - Acme's two weeks late. Send a payment reminder, nothing harsh.
  - Resend invoice 77. It went to their junk.
  - Chase the other one too.
  - Can you get that bill out to the client?
'list invoices: List invoices and their payment status, filtered by customer or date.':
  words: invoices, bills, list, show, unpaid, outstanding, overdue, past due, paid, open, receivables, AR, aged debtors, aging, arrears, owed, balance, billed, payment status, late payers, QuickBooks, Xero, who owes, have they paid, how much is due
  requests:
  - List unpaid invoices.
  - Show Acme's invoices.
  - Who still owes us money?
  - Has Northwind paid yet?
  - What did we bill in March?
  - How much are we waiting on from clients?
  - Anyone more than sixty days late?
  - I can't remember if I charged the Smiths last month.
  - Run through our receivables.
  - Which of those fall due this week?
  - Did 1042 ever get settled?
  - The accountant wants every bill we issued this year.
  - Cash is tight. Show who owes us, but don't chase anyone.
  - List June's invoices. I'm doing the VAT.
  - Only the unpaid ones.
  - Has Globex settled its bill?
'record payment: Record a payment received against an invoice.':
  words: record, mark paid, enter, apply, match, reconcile, allocate, payment, received, came in, landed, cleared, settled, paid up, cheque, check, cash, wire, bank transfer, BACS, ACH, part payment, remittance, QuickBooks, Xero
  requests:
  - Mark invoice 1042 paid.
  - Record a 500 payment.
  - Acme's money finally landed.
  - Mrs Lee settled up in cash today.
  - A cheque came from Northwind, put it in the books.
  - Can you apply this transfer to their March bill?
  - They've sent half, knock it off the balance.
  - Xero shows Globex overdue but they paid Tuesday.
  - Match the 1,200 deposit to the logo job.
  - The Smiths are all square now.
  - Enter the clinic's wire as received on the 3rd.
  - That one's been cleared in full, update the ledger.
  - Acme wired 400. Put it against their invoice, it's not the full amount.
  - Mark 310 paid. The cheque cleared today.
  - They paid the rest, enter it.
  - Can you record her cash against the bill?
'void invoice: Cancel an issued invoice so that it is no longer payable.':
  words: void, cancel, annul, nullify, withdraw, retract, rescind, revoke, scrap, kill, undo, tear up, strike, waive, write off, issued in error, billed twice, duplicate, wrong client, wrong amount, not payable, invoice, bill, QuickBooks, Xero
  requests:
  - Void invoice 1042.
  - Cancel that invoice.
  - I billed the wrong client, undo it.
  - Acme got the same bill twice, kill the second.
  - The job fell through, so they shouldn't owe anything.
  - Can you withdraw INV-88 before they pay?
  - Tear up the Smiths' bill.
  - That was issued by mistake, nullify it.
  - We agreed to waive March, strike the bill from the books.
  - Scrap the one with the wrong VAT.
  - Take back what we invoiced Globex yesterday.
  - Make sure the test bill in Xero no longer counts.
  - I used the wrong rate. Void invoice 56, don't reissue yet.
  - Cancel the clinic's bill. The job never happened.
  - Void the duplicate too.
  - Can you withdraw that invoice?
'issue refund: Refund all or part of a customer''s payment.':
  words: refund, money back, repay, pay back, give back, return payment, reverse, credit back, reimburse customer, partial, in full, overcharged, double charged, overpaid, damaged, faulty, returned, cancelled order, goodwill, card, charge, order, Stripe, PayPal, Shopify
  requests:
  - Refund order 5521.
  - Issue a partial refund.
  - Give Mrs Lee her money back.
  - We charged his card twice, return one.
  - The vase arrived smashed, so repay the customer.
  - Can you put twenty back on her Visa?
  - The class was cancelled and everyone who paid needs repaying.
  - Reverse that Stripe charge.
  - Acme overpaid by 300, send it back.
  - He returned the boots and is waiting for his cash.
  - Just give them back the shipping.
  - She forgot to end her trial, let's return this month's fee.
  - Her mug came cracked. Refund the item but not the postage.
  - Reverse his last charge. He'd already cancelled.
  - Give back the shipping too.
  - Can we return half of their payment?
'submit expense: Submit a business expense with a receipt for reimbursement.':
  words: expense, claim, claim back, submit, file, put through, reimburse, receipt, out of pocket, own card, paid myself, mileage, per diem, taxi, Uber, hotel, airfare, meal, client lunch, parking, business trip, Concur, Expensify, Ramp, owes me
  requests:
  - Submit a 40 dollar expense.
  - Expense this taxi.
  - I paid for the client lunch myself and want it back.
  - Claim my hotel from the Berlin trip.
  - Here's the receipt for the keyboard, put it through.
  - Can work cover the 120 miles I drove Tuesday?
  - I'm out of pocket 60 for printer ink.
  - Stick that in Concur under meals.
  - The company owes me for the conference pass.
  - Get me reimbursed for airport parking.
  - Bought the team doughnuts on my own card, 18 quid.
  - File my train fare to Leeds with finance.
  - I paid for dinner with Acme. Claim 85, not the wine.
  - Expense my train ticket. The receipt's attached.
  - Claim the cab too.
  - Can I get this parking reimbursed?
'list expenses: List expense claims with their totals and reimbursement status.':
  words: expenses, claims, expense reports, reimbursements, list, show, total, spend, spending, pending, submitted, rejected, outstanding, paid back, status, breakdown, by category, receipts, travel costs, this month, Concur, Expensify, did I claim, how much, still waiting
  requests:
  - Show my expenses.
  - List pending claims.
  - Have I been paid back for Berlin yet?
  - How much did the team spend on travel in May?
  - What's happening with my taxi claim?
  - Did I already put that hotel through?
  - I'm still waiting on some reimbursements, which ones?
  - Total up my client dinners this quarter.
  - Were any of my receipts rejected?
  - What has Jon been claiming lately?
  - See how much work still owes me.
  - Break those costs down by category from Concur.
  - Payday's near. Show my pending claims, not the paid ones.
  - Total the team's travel expenses. Budgets are due.
  - And April's claims?
  - Was my hotel ever reimbursed?
'approve expense: Approve or reject an employee''s expense report.':
  words: approve, reject, deny, decline, okay, sign off, authorise, green-light, let through, wave through, turn down, bounce, send back, knock back, claim, expense report, receipt, mileage, reimbursement, against policy, over limit, my team, awaiting me, Concur, Expensify
  requests:
  - Approve Jon's expenses.
  - Reject that claim.
  - Sign off on Mia's Berlin trip costs.
  - The hotel receipt looks fine, let it through.
  - We're not paying for his minibar.
  - Can you okay everything my team claimed under fifty?
  - Bounce it back, there's no receipt.
  - Ravi's been waiting on me to get his money, say yes.
  - Green-light the mileage report.
  - First class is against policy, so turn her claim down.
  - I'm happy for finance to reimburse that dinner.
  - Give my blessing to the intern's train fares.
  - I checked Sid's receipts. Approve the hotel claim but not the bar one.
  - Reject that expense. It's double our limit.
  - Okay her claim too.
  - Can you sign off Jo's mileage?
'create purchase order: Raise a purchase order for goods or services from a vendor.':
  words: purchase order, PO, raise, cut a PO, requisition, procure, procurement, purchasing, order, reorder, restock, buy in, supplier, vendor, wholesaler, supplies, equipment, units, quantity, cost centre, PO number, Coupa, Ariba, SAP, NetSuite
  requests:
  - Create a purchase order.
  - Raise a PO for Dell.
  - We need ten more monitors from our usual supplier.
  - The agency won't start without an order number.
  - Can you put forty reams of paper through procurement?
  - Make it official with the vendor, 500 units at 3 each.
  - The warehouse is low on boxes, requisition more from Uline.
  - Their price is fine, do the buying paperwork.
  - Get the new desks on order against the facilities budget.
  - Commit 8,000 to the caterer in Coupa.
  - Repeat last quarter's toner order with the wholesaler.
  - The lab wants gloves bought on the company account.
  - Five starters need laptops. Raise a PO with Dell, not over 6,000.
  - Order 20 cartons from our supplier. We're nearly out.
  - Same PO for Leeds.
  - Can you put new chairs through purchasing?
'request time off: Submit a vacation, sick or other leave request.':
  words: time off, PTO, leave, annual leave, holiday, vacation, day off, half day, sick day, call in sick, off ill, personal day, parental, maternity, bereavement, unpaid, in lieu, book off, put in for, apply, request, absence, Workday, BambooHR, can I take
  requests:
  - Request PTO for Friday.
  - Book annual leave.
  - I'd like the week of 12 August off.
  - Woke up with flu, put me down as sick.
  - My sister's getting married on the 9th and I can't work.
  - Can I take a half day tomorrow?
  - Put in for Christmas through New Year.
  - The baby's due in May, apply for my paternity weeks.
  - Ask for those dates in Workday.
  - I need two days away for a funeral.
  - Flights are booked, so get my holiday into the HR system.
  - Use one of my personal days on Monday.
  - We're moving house. Book me Friday off, not unpaid.
  - Put me down sick today. I've been up all night.
  - Take the Monday off too.
  - Can I have the first week of July as leave?
'get leave balance: Get an employee''s remaining vacation and sick leave.':
  words: balance, PTO, leave, holiday, vacation days, sick days, allowance, entitlement, remaining, left, unused, accrued, banked, saved up, carry over, roll over, used up, taken so far, expire, use or lose, Workday, BambooHR, how many days, do I have enough, how much leave
  requests:
  - Check my PTO balance.
  - Show remaining leave.
  - How many holidays have I got left?
  - Do I have enough days for two weeks in Japan?
  - What carries over into January?
  - Have I used up my sick days?
  - I've lost count of how much vacation I took.
  - What would that leave me for Christmas?
  - How much has Dina accrued so far?
  - Is there any allowance I'll lose at year end?
  - Tell me what's in my time-off bank.
  - Can I afford another long weekend, days-wise?
  - I'm eyeing a cruise. Check my remaining days, don't book any.
  - Show my PTO balance. I hear it expires in March.
  - And sick days?
  - How much holiday is left this year?
'approve time off: Approve or deny an employee''s leave request.':
  words: approve, deny, reject, decline, grant, refuse, okay, allow, authorise, sign off, green-light, turn down, say yes, leave request, PTO, holiday, vacation, day off, absence, pending, direct report, short-staffed, cover, Workday, BambooHR
  requests:
  - Approve Dina's leave.
  - Deny that PTO request.
  - Sure, Karl can have Friday off.
  - We're too short-staffed for Lou's week away, say no.
  - Sign off on her August holiday.
  - Can you okay the vacations waiting on me?
  - Abe wants to book flights and needs my yes on his dates.
  - Grant the paternity weeks.
  - Not during stocktake, turn his days down.
  - I'm fine with that half day, let it through.
  - Green-light Christmas for everyone on my team who asked.
  - Her sabbatical has my blessing, confirm it in Workday.
  - We've found cover. Approve Tia's week off, but not the extra Monday.
  - Deny Rod's leave. It's our launch week.
  - Grant his days too.
  - Can you okay my team's holiday requests?
'look up employee: Find an employee''s role, department and manager in the company directory.':
  words: employee, colleague, coworker, staff, directory, org chart, profile, job title, role, department, team, manager, boss, reports to, direct reports, head of, based in, extension, start date, look up, Workday, BambooHR, who is, who runs, who works in
  requests:
  - Look up employee Dina Roy.
  - Show the org chart.
  - Who does Karl report to?
  - What does Mei actually do here?
  - Who heads up finance?
  - Which office is Abe based in?
  - I need the name of someone in our legal team.
  - When did she join the company?
  - How many people work under Sofia?
  - A Pavel messaged me and I've no idea which department he's from.
  - Does Lou still work for us?
  - Get me the staff profile for our new designer.
  - A Greta invited me to something. Look up her role, don't message her.
  - Find who manages payroll. I need a name for this form.
  - And who's her boss?
  - Which team is Yusuf on?
'add employee: Create a new employee record and start onboarding.':
  words: new hire, new starter, joiner, recruit, onboard, onboarding, add, register, enrol, set up, put on payroll, on the books, personnel file, employee record, staff number, start date, first day, accepted the offer, joining, intern, HR, HRIS, Workday, BambooHR, Gusto
  requests:
  - Add a new employee.
  - Onboard Sofia Marin.
  - We've got a designer starting Monday, set her up in HR.
  - He accepted the offer, so put him on the books.
  - Can you register our summer intern in BambooHR?
  - Pavel joins finance on the 1st, reporting to Mei.
  - Get the new starter's paperwork rolling.
  - Two warehouse hires aren't in the staff system yet.
  - Open a personnel file for Jade.
  - Our headcount grows by one tomorrow, enter Luca as barista.
  - Kick off the joiner process for her.
  - The receptionist we hired needs a staff number and profile.
  - Ines signed yesterday. Set her up in HR, but not starting before June.
  - Onboard Kofi as a driver. His first day is Monday.
  - Add the second hire too.
  - Can you create a staff record for our intern?
'get payslip: Retrieve an employee''s payslip with earnings and deductions.':
  words: payslip, pay stub, paycheck, wage slip, pay statement, salary, wages, earnings, take-home, net, gross, deductions, tax withheld, national insurance, pension, 401k, bonus, overtime, year to date, proof of income, payroll, ADP, Gusto, how much was I paid, payday
  requests:
  - Get my payslip.
  - Show March's pay stub.
  - How much did I take home last month?
  - My wages look low, what was deducted?
  - The mortgage lender wants proof of three months' salary.
  - Did my bonus go through this time?
  - What have I earned so far this year?
  - How much tax came out of it?
  - Was my overtime included on Friday?
  - Let me see what's going to my pension each month.
  - I need my latest earnings statement from payroll.
  - Has the raise shown up in my paycheck?
  - I'm renting a flat. Get my last payslip, not the annual summary.
  - Show May's deductions. My pay seemed short.
  - And April's stub?
  - What was my net pay last month?
'list job candidates: List applicants for a job opening and their hiring stage.':
  words: candidates, applicants, applications, CVs, resumes, shortlist, hopefuls, talent, vacancy, opening, role, job ad, posting, hiring, recruiting, interview stage, phone screen, final round, offer stage, ATS, Greenhouse, Lever, Workable, who applied, how many applied
  requests:
  - List candidates for designer.
  - Show new applicants.
  - Who's applied for the warehouse job?
  - How is hiring going for the sales role?
  - Did any CVs come in over the weekend?
  - Which people made it to final interviews?
  - I need the shortlist for the receptionist vacancy.
  - Any of them know Python?
  - Where is Jade in our recruiting process?
  - Has anyone bitten on our barista ad?
  - Who's waiting on a phone screen in Greenhouse?
  - Run me through the hopefuls for the internship.
  - The ad closed last night. List the applicants, skip rejected ones.
  - Show the chef shortlist. I'm interviewing Friday.
  - Only the final round.
  - Who's in the running for analyst?
'create support ticket: Open a new help desk ticket describing a problem.':
  words: ticket, case, incident, open, raise, log, file, report, help desk, service desk, IT, tech support, facilities, service request, complaint, broken, not working, won't start, locked out, jammed, fault, Zendesk, ServiceNow, Freshdesk, need help
  requests:
  - Open a support ticket.
  - Raise a ticket with IT.
  - My laptop won't start and I need someone to look.
  - The third-floor printer is jammed again, report it.
  - A customer phoned about a missing parcel, start a case.
  - Can you tell the help desk my VPN keeps dropping?
  - The air conditioning's leaking, get facilities on it.
  - None of that worked, so log it with tech support.
  - Mrs Green's complaint needs to go into Zendesk.
  - I'm locked out of the payroll portal, ask for help.
  - Put in a service request for a second monitor.
  - Phones are down across the branch, file an incident.
  - My screen keeps flickering. Log it with IT, it's not urgent.
  - Open a case for Mr Cho. His order came damaged.
  - Raise one for the dock too.
  - Can you report the broken badge reader?
'get ticket: Get the status and conversation of a support ticket by ID.':
  words: ticket, case, incident, reference, ticket number, status, update, news, progress, details, conversation, history, check, pull up, open up, look at, my request, heard back, Zendesk, ServiceNow, Freshdesk, any word, who's handling, is it fixed, what's happening with
  requests:
  - Show ticket 8812.
  - Check my ticket status.
  - Any news on my laptop repair request?
  - Has IT looked at that yet?
  - What's the story with case 4409?
  - I reported the printer Monday, where has it got to?
  - Who's handling INC0231?
  - Read me the back-and-forth on Mrs Green's complaint.
  - Did the help desk ever answer me?
  - What did the customer originally say in it?
  - Is my VPN problem still being worked on?
  - I've got reference 7730 and want to know how it's going.
  - The customer's calling soon. Pull up case 512, don't reply on it.
  - Check my IT request. It's been three days.
  - Now ticket 513.
  - Any word on INC0440?
'list tickets: List or search support tickets by status, priority, customer or agent.':
  words: tickets, cases, incidents, queue, backlog, list, search, filter, open, pending, unassigned, unresolved, urgent, oldest, SLA, breaching, assigned to me, complaints, waiting customers, help desk, Zendesk, ServiceNow, Freshdesk, how many, what's in the queue
  requests:
  - List open tickets.
  - Search tickets for login.
  - What's in the support queue?
  - How many customers are waiting on us?
  - Anything about to breach SLA?
  - Has Acme complained about this before?
  - Which cases has nobody picked up?
  - I'm starting my help desk shift, what's mine?
  - Are other people writing in about late parcels?
  - Just the urgent ones from Zendesk.
  - Show what came into the service desk over the weekend.
  - How big is Noel's backlog of cases?
  - I've just clocked on. Show the support queue, not the pending ones.
  - Find tickets about billing. I suspect a pattern.
  - Just unassigned cases.
  - How many urgent tickets are open?
'reply to ticket: Add a public reply or internal note to a support ticket.':
  words: reply, respond, answer, get back to, write on, update the customer, comment, internal note, private note, public reply, canned response, macro, apologise, ask for details, follow up, requester, agent, ticket, case, help desk, Zendesk, Freshdesk, Intercom, ServiceNow, let them know
  requests:
  - Reply to ticket 8812.
  - Add an internal note to the case.
  - Tell the customer a replacement ships tomorrow.
  - Ask the requester for a screenshot.
  - Let IT know on my request that rebooting didn't help.
  - Can you get back to Mrs Green in Zendesk with an apology?
  - For agents' eyes only, mention he's called three times.
  - They've waited two days, say we're still investigating.
  - Answer it with the reset instructions.
  - The help desk asked for my serial number, give them X4410.
  - Write on 4409 that an engineer is coming Friday.
  - Check in with the person on that case about whether it works now.
  - The part's on order. Tell the customer on 620, but don't close it.
  - Add a private note to the case. He's been refunded once already.
  - Ask them for logs too.
  - Can you answer that ticket with the workaround?
'escalate ticket: Raise a support ticket''s priority or route it to another team.':
  words: escalate, bump up, raise priority, expedite, fast-track, kick upstairs, hand over, reroute, transfer, urgent, critical, P1, sev 1, tier two, second line, specialist, supervisor, manager, furious, no response, SLA, ticket, case, Zendesk, ServiceNow
  requests:
  - Escalate ticket 8812.
  - Make this case urgent.
  - This is beyond me, pass it to tier two.
  - The customer's furious and wants a manager on it.
  - Can you bump my laptop request up the queue?
  - It's been a week with no answer, light a fire under IT.
  - That complaint really belongs with billing.
  - Their whole site is down, treat it as a P1.
  - Get a senior engineer onto 4409.
  - Kick it upstairs before we breach SLA.
  - Hand Mrs Green's case over to the specialists.
  - Acme's our biggest client, so their problem jumps the line.
  - They're threatening to leave. Send the case to tier two, don't reply yet.
  - Make 731 critical. Nobody there can log in.
  - Bump it higher.
  - Can we get a supervisor on this ticket?
'close ticket: Mark a support ticket as resolved and close it.':
  words: close, resolve, solve, shut, wrap up, finish, end, mark solved, close out, put to bed, stand down, withdraw, fixed, sorted, working again, all good, never mind, no further action, ticket, case, incident, help desk, Zendesk, ServiceNow, Freshdesk
  requests:
  - Close ticket 8812.
  - Resolve this case.
  - My laptop's working again, IT can stand down.
  - The customer's happy, wrap it up.
  - Can you mark the printer problem solved?
  - No answer from them in two weeks, so shut it.
  - Never mind my help desk request, I figured it out.
  - The parcel turned up, nothing more to do on 4409.
  - Take that one out of the queue, it's fixed.
  - We're finished with Mrs Green's complaint.
  - The outage is over, end the incident in ServiceNow.
  - Put that Zendesk case to bed.
  - A restart fixed it. Close my ticket, no survey please.
  - Mark 845 solved. She confirmed it arrived.
  - Close the other case too.
  - Can you resolve that incident now?
'unsubscribe from mailing list: Stop receiving a newsletter or marketing emails.':
  words: unsubscribe, unsub, opt out, take me off, remove me, stop sending, leave list, cancel newsletter, mailing list, newsletter, marketing, promotions, promos, digest, bulletin, mailshot, signed up, never read, no more, sick of, too many mails, preferences, Substack, Mailchimp, Gmail
  requests:
  - Unsubscribe me from this.
  - Take me off their mailing list.
  - Opt out of Gap's promos.
  - I never read that digest. Stop it, but don't report spam.
  - End the airline's newsletters. I only flew once.
  - That list too.
  - Can I stop getting these offers?
  - No more Substack mails from him.
  - How do I get off this list?
  - Leave the alumni bulletin.
'snooze email: Hide an email until a chosen time, then return it to the inbox.':
  words: snooze, unsnooze, defer, postpone, put off, hide until, bring back, resurface, reappear, pop back, boomerang, park until, later, tomorrow, next week, not now, deal with later, return to inbox, back on top, temporarily, after the weekend, mail, thread, Gmail, Outlook
  requests:
  - Snooze this email.
  - Hide that mail until Monday.
  - Bring this thread back tomorrow.
  - I can't act before payday. Snooze the bill, don't archive it.
  - Defer Jo's mail a week. I'm swamped.
  - Snooze that too.
  - Can this reappear in my inbox at five?
  - Boomerang it to Friday.
  - Could the booking mail resurface on the 3rd?
  - Park this message till I'm back.
'schedule email: Queue an email to be sent at a later time.':
  words: schedule send, send later, delay, delayed delivery, queue, timed, line up, go out at, hold until, deliver at, first thing, tomorrow morning, Monday, business hours, their time, time zone, not tonight, after the weekend, outbox, in advance, embargo, email, mail, Gmail, Outlook
  requests:
  - Schedule this email for nine.
  - Send that mail Monday morning.
  - Queue the announcement for noon.
  - It's midnight. Have the mail go at eight, not now.
  - Time it for Tokyo's morning. They're asleep.
  - Send it at ten instead.
  - Can this email go out tomorrow?
  - Delay delivery until the 1st.
  - Could you hold the mail till Friday, then send it?
  - Line up a birthday email for the 12th.
'create poll: Start a poll or survey to collect votes or answers.':
  words: poll, survey, vote, ballot, questionnaire, form, straw poll, show of hands, options, choices, multiple choice, anonymous, feedback, opinions, preferences, canvass, ask everyone, majority, pulse check, Doodle, Polly, Google Forms, Typeform, SurveyMonkey, Slido
  requests:
  - Create a lunch poll.
  - Put it to a vote.
  - Make a feedback survey.
  - We can't pick a venue. Run a poll, no names shown.
  - Set up a questionnaire. I want views on the training.
  - Another poll for dates.
  - Can the team vote on the logo?
  - Start a Doodle for the party.
  - Could we survey staff about parking?
  - Get a show of hands on Slack.
'edit document: Change or append text in an existing document.':
  words: edit, revise, amend, update, change, rewrite, reword, append, insert, add paragraph, replace, find and replace, fix, correct, typo, heading, section, clause, wording, cut, doc, proposal, Word, docx, Google Docs
  requests:
  - Edit the proposal doc.
  - Append this to the report.
  - Replace Acme with Globex in the contract.
  - The price changed. Fix it in the doc, don't touch the rest.
  - Add a risks section to the brief. Legal asked.
  - Cut that paragraph too.
  - Can you fix the heading in my Word file?
  - Reword the doc's intro.
  - Could you insert this after clause two?
  - Correct the date in the letter.
'upload file: Upload a local file to cloud storage.':
  words: upload, put in, save to, copy to, back up, sync, store, push, drop in, transfer, cloud, shared drive, folder, from my laptop, local file, scan, photo, video, PDF, zip, Drive, Dropbox, OneDrive, SharePoint, Box
  requests:
  - Upload this to Drive.
  - Put the scan in Dropbox.
  - Back up this PDF to OneDrive.
  - My laptop's dying. Upload the thesis, don't share it.
  - Drop the photos on the shared drive. Ali needs them.
  - Upload the zip too.
  - Can you store this file in the cloud?
  - Push the video to Box.
  - Could this go up to SharePoint?
  - Copy my desktop report to the team folder.
'read spreadsheet: Get the values from a range of cells in a spreadsheet.':
  words: spreadsheet, sheet, workbook, tab, cell, range, row, column, values, figures, numbers, table, tracker, read, show, look up, pull, fetch, total, Excel, Google Sheets, xlsx, CSV, Airtable, what's in
  requests:
  - Read the budget sheet.
  - Show cells A1 to D20.
  - Pull column C from the tracker.
  - I'm on a call. Get the total from the sheet, don't edit it.
  - Show the Q2 tab. I need its figures.
  - And row twelve?
  - What's in cell B4?
  - Fetch the stock counts from Excel.
  - What does the spreadsheet have for March?
  - List the names in the signup sheet.
'update spreadsheet: Write cell values or append rows in a spreadsheet.':
  words: add row, append, enter, fill in, put in, write, update, set, change, overwrite, insert, plug in, cell, row, column, formula, value, tab, spreadsheet, sheet, tracker, Excel, Google Sheets, xlsx, Airtable
  requests:
  - Add a row to the sheet.
  - Set B4 to 300.
  - Enter today's sales in Excel.
  - We recounted. Put 42 in the stock sheet, leave the formulas.
  - Append Kim to the tracker. She just signed up.
  - Another row for Tuesday.
  - Can you fill in March's column?
  - Put a sum formula in D20.
  - Could you fix the rent cell?
  - Plug these numbers into the budget tab.
'create presentation: Create a slide deck from a title or outline.':
  words: presentation, slides, deck, slide deck, slideshow, pitch deck, talk, keynote, PowerPoint, ppt, pptx, Google Slides, Canva, make, build, put together, knock up, whip up, outline, template, title slide, bullet points, speaker notes, present, all-hands
  requests:
  - Create a presentation.
  - Make five slides on Q3.
  - Turn this outline into a deck.
  - I pitch on Friday. Build a deck, no more than ten slides.
  - Knock up a PowerPoint on safety. It's for new starters.
  - Another deck for investors.
  - Can you make slides from this?
  - Start a Google Slides for the all-hands.
  - Could you put together a slideshow for my talk?
  - I need a pitch deck.
'print document: Send a document to a printer.':
  words: print, print out, print off, run off, printout, hard copy, paper copy, on paper, copies, printer, double-sided, duplex, colour, black and white, greyscale, A4, letter size, landscape, staple, collate, pages, handouts, labels, PDF, office printer
  requests:
  - Print this.
  - Run off ten copies.
  - Print the agenda double-sided.
  - Ink's low. Print the contract, not in colour.
  - Get me a hard copy of the ticket. My phone's dying.
  - Two more copies.
  - Can I have that on paper?
  - Send the PDF to the upstairs printer.
  - Could you print just page three?
  - Print off the handouts.
'list reminders: Show the user''s upcoming reminders.':
  words: reminders, list, show, check, review, upcoming, pending, active, scheduled, set, recurring, nudges, alerts, prompts, today, tomorrow, this week, next reminder, forgetting anything, supposed to remember, read out, Reminders app, did I set, what reminders, how many
  requests:
  - Show my reminders.
  - List tomorrow's reminders.
  - Read out my recurring nudges.
  - I'm off out. Check today's reminders, don't change any.
  - Go through my reminders. I feel I'm forgetting something.
  - And next week's reminders?
  - Did I set one for rent?
  - What did I ask to be reminded of?
  - When's my next reminder?
  - See which reminders are still active.
'cancel reminder: Delete a reminder so that it no longer fires.':
  words: cancel, delete, remove, stop, dismiss, clear, turn off, switch off, disable, scrap, drop, kill, get rid of, stop reminding, stop nagging, no need, never mind, already did it, no longer, reminder, nudge, alert, recurring, daily, Reminders app
  requests:
  - Cancel that reminder.
  - Stop reminding me about rent.
  - Delete the five o'clock nudge.
  - I finished the pills. Drop that reminder, not the others.
  - Scrap the call reminder. She rang me first.
  - Clear that one too.
  - Can you stop the daily nudge?
  - Turn off the bins reminder.
  - Would you quit nagging me about the gym?
  - No need to remind me any more.
