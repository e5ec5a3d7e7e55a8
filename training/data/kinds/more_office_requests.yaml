# Model-written: further definitions and requests for each kind of tool.
'edit spreadsheet: Set cell values or formulas, or add rows, in a spreadsheet.':
  tools: ["sheets.write_range: Writes numbers, text or calculations into an .xlsx or .ods workbook, or appends new lines. Returns the range changed."]
  requests: ["Add a row for October rent, 1450, to my budget sheet", "Can you put a sum at the bottom of the cost column?", "The tracker still says 12 units for Leeds and it should say 21", "In forecast_q3.xlsx set D14 to =B14*C14"]
  follow_ups: ["put that in column F", "change that cell to 300"]
'scroll page: Scroll the current page or window.':
  tools: ["viewport.move_view: Moves the visible area of the active window up, down or sideways by a given amount."]
  requests: ["Scroll down a bit", "Could you go back up to the top of this page?", "The part I need is just below what's showing on screen", "On the open tab, docs.lumen.dev/setup, scroll to the very bottom"]
  follow_ups: ["further down", "back up a little"]
'press hotkey: Press a key or keyboard shortcut.':
  tools: ["keyboard.send_keys: Sends a keystroke or key combination to the focused application."]
  requests: ["Press Ctrl+S", "can you hit escape for me", "This dialog is waiting for someone to tap the Enter key", "With pitch.pptx in front, hit Shift+F5"]
  follow_ups: ["hit it again", "same combo with shift held"]
'log out: Sign the current user out of the computer.':
  tools: ["session.end_login: Closes the active desktop session and returns to the sign-in screen, leaving the machine powered on."]
  requests: ["Log me out of this computer", "Would you sign me off the laptop? I'm done for today", "My sister needs this PC under her own login, so my session has to end", "Sign the account mbaptiste out of this workstation"]
  follow_ups: ["ok, now sign me out", "then log off"]
'get network info: Show the IP address and network connection details.':
  tools: ["net.describe_interfaces: Reports the active adapters with their IPv4 and IPv6 addresses, gateway, DNS servers and MAC."]
  requests: ["What's my IP?", "Show me this laptop's connection details", "IT is on the phone asking for my gateway and subnet mask", "Give me the address and DNS settings on eth0"]
  follow_ups: ["and its MAC address?", "which gateway is that using"]
'test internet speed: Measure download speed, upload speed and latency.':
  tools: ["net.benchmark_bandwidth: Runs a throughput check on the current link. Returns Mbps in each direction and ping in milliseconds."]
  requests: ["Run a speed test", "How fast is my internet right now?", "I pay for 500 meg and it feels more like five", "Measure upload and download against test server 21541"]
  follow_ups: ["run it once more", "what about upload now"]
'connect vpn: Connect to or disconnect from a VPN.':
  tools: ["tunnel.toggle_profile: Brings a saved WireGuard or OpenVPN tunnel up or down."]
  requests: ["Get me on the work VPN", "Can you turn the VPN off?", "I'm at a cafe and need a secure tunnel into the office network", "Connect using the frankfurt-02.ovpn profile"]
  follow_ups: ["disconnect from it", "use the London one instead"]
'create shortcut: Create a shortcut, alias or symbolic link to a file, folder or app.':
  tools: ["fs.make_link: Places a pointer (symlink, .lnk or alias) that leads to an existing path or program."]
  requests: ["Put a shortcut to Excel on my desktop", "Could you make an alias for my Taxes folder?", "I'd like a desktop icon that jumps straight to the shared scans directory", "Symlink /opt/tools/bin/fmt to ~/bin/fmt"]
  follow_ups: ["make a shortcut to that", "link it from the desktop too"]
'take webcam photo: Capture a photo with the computer''s camera.':
  tools: ["camera.snap_still: Grabs one frame from the built-in or USB camera and saves it as a JPEG."]
  requests: ["Take a picture of me with the webcam", "can you snap a quick selfie on the laptop?", "My badge needs a headshot and I'm sitting right in front of the camera", "Shoot a webcam still and save it as ~/Pictures/me.jpg"]
  follow_ups: ["another one, I blinked", "retake it"]
'get file checksum: Compute or verify a file''s hash.':
  tools: ["integrity.calculate_digest: Returns the MD5, SHA-1 or SHA-256 fingerprint of a file, optionally comparing it with an expected value."]
  requests: ["Get the SHA-256 of the installer I downloaded", "Does this ISO match the hash on the website?", "I have to be sure the firmware image is bit for bit what the vendor published", "md5 of /data/export_0412.tar.gz please"]
  follow_ups: ["hash that one too", "does its checksum match?"]
'format drive: Erase and format a disk or removable drive.':
  tools: ["storage.initialize_volume: Wipes a volume and writes a fresh exFAT, NTFS, APFS or ext4 filesystem to it."]
  requests: ["Format my USB stick", "Can you wipe the SD card and set it up as FAT32?", "The external disk should end up totally blank and in exFAT", "Reformat /dev/sdc1 as ext4, label BACKUP"]
  follow_ups: ["wipe that drive", "redo it as NTFS"]
'send email: Send a new email with a subject and body to one or more recipients.':
  tools: ["mail.dispatch_message: Composes a fresh message and delivers it immediately to the given addresses, with optional cc and attachments."]
  requests: ["Email Priya that the slides will be late", "Could you shoot the landlord a mail about the leaking tap?", "Our accountant should have a note in her inbox saying we've moved offices", "Write to tom.reyes@harbor.co, subject Friday, saying the workshop starts at ten"]
  follow_ups: ["email that to Joanne", "mail him the results"]
'reply to email: Reply to an existing email message within its thread.':
  tools: ["mail.answer_message: Responds to a received message, keeping the conversation and quoting the original. Supports responding to all."]
  requests: ["Reply to Karen's email and say Tuesday works", "Can you write back to the recruiter with a polite no?", "Dmitri's mail asked if we're going ahead, and he's still waiting for my yes", "Reply-all on message 18c4f2a: figures confirmed"]
  follow_ups: ["tell her that's fine", "answer it with a thanks"]
'forward email: Forward an existing email message to other recipients.':
  tools: ["mail.relay_message: Passes a received message and its attachments on to new addressees, with an optional cover note."]
  requests: ["Forward the flight confirmation to my wife", "Would you pass Gareth's email along to legal?", "Finance wasn't copied on the supplier's mail and they need to see it", "Fwd message 77ab31 to ops@northgate.io"]
  follow_ups: ["forward it to Sam", "pass that one on to HR"]
'create email draft: Compose an email and save it as a draft without sending.':
  tools: ["mail.stage_unsent: Stores a composed message in the Drafts folder for later review. Nothing is delivered."]
  requests: ["Draft an email to my boss asking for a raise", "Can you write up a mail to the client and leave it unsent?", "I want an apology to Helen waiting in Drafts so I can tweak it tonight", "Save a draft to billing@voltix.com with the subject Overcharge in May"]
  follow_ups: ["save that as a draft", "put it in drafts instead"]
'search emails: Search the mailbox by keyword, sender, subject or date range.':
  tools: ["mail.query_messages: Finds messages across all folders matching words, a correspondent or a period. Returns ids and snippets."]
  requests: ["Find the email about the lease renewal", "Did Anika mail me anything last month about pricing?", "The hotel booking code is buried somewhere in my old mail", "Look for messages from noreply@airbaltic.com between 3 and 17 June"]
  follow_ups: ["any older ones from him?", "search my mail for that number"]
'list inbox: List the most recent or unread emails in the inbox.':
  tools: ["mail.show_latest: Returns the newest incoming messages with sender and subject line, optionally only those not yet opened."]
  requests: ["Check my email", "Any new mail this morning?", "I've been offline since lunch and have no idea what landed in my inbox", "Show the ten latest unread in support@kilnworks.com"]
  follow_ups: ["just the unread ones", "show the next ten"]
'read email: Get the full content of a specific email by its ID.':
  tools: ["mail.fetch_body: Opens one message by identifier and returns its headers and complete text."]
  requests: ["Open Marco's email and read it to me", "What does that message from the school say in full?", "I only saw the preview of the bank's mail and I need the rest", "Display the whole of email 19d0e7c2"]
  follow_ups: ["open the second one", "what does it say?"]
'delete email: Move an email message to the trash.':
  tools: ["mail.discard_message: Puts a message in Deleted Items, where it stays for 30 days."]
  requests: ["Delete the email from Groupon", "Can you bin that newsletter?", "That duplicate confirmation mail belongs in the trash", "Trash message AAMk4412"]
  follow_ups: ["bin that one", "get rid of those mails"]
'archive email: Remove an email from the inbox while keeping it in the archive.':
  tools: ["mail.stow_message: Takes a message out of the incoming view without deleting it; it stays searchable under All Mail."]
  requests: ["Archive the thread with the plumber", "Could you clear Ben's mail out of my inbox but keep it?", "I'm finished with the onboarding email, want it out of sight yet not lost", "Archive message 5f21c9"]
  follow_ups: ["archive those", "stash it, don't delete"]
'label email: Apply a label to an email or move it to a folder.':
  tools: ["mail.categorize_message: Tags a message or files it under a named mailbox folder."]
  requests: ["Move the Amazon email to my Receipts folder", "Can you tag Lucia's message as Legal?", "The mail from the tax office belongs under Taxes 2025", "Put the label Clients/Orion on message 8be104"]
  follow_ups: ["file it under Travel", "tag those as Personal"]
'mark email read: Mark an email message as read or unread.':
  tools: ["mail.set_seen: Switches a message between seen and unseen."]
  requests: ["Mark today's emails as read", "Could you set Omar's message back to unread?", "I opened the audit mail by accident and want it to look new again", "Set message 40cc19 to read"]
  follow_ups: ["mark them all read", "make that unread again"]
'flag email: Star or flag an email as important for follow-up.':
  tools: ["mail.star_message: Adds a star or priority marker to a message so it stands out for later attention."]
  requests: ["Flag the email from the solicitor", "Can you star Wendy's last message?", "That contract mail is important and should stand out so I come back to it", "Put a follow-up flag on message c71e55"]
  follow_ups: ["star it", "flag the first two"]
'report spam: Mark an email as spam and block its sender.':
  tools: ["mail.junk_sender: Classifies a message as junk or phishing and stops further mail from that address."]
  requests: ["Report the crypto email as spam", "Can you junk this and block whoever sent it?", "That fake parcel mail is a scam and I never want to hear from them again", "Mark the message from prizes@luckydraw.biz as junk"]
  follow_ups: ["that one's spam", "junk it and block them"]
'download attachment: Download a file attached to an email message.':
  tools: ["mail.save_enclosure: Saves a PDF, image or other file enclosed in a message to disk. Returns the local path."]
  requests: ["Download the attachment from Nina's email", "Can you grab the PDF the insurer mailed me?", "Felix attached the floor plan and I need it on my laptop", "Save terms_v2.docx from message 2ad9f0 into Downloads"]
  follow_ups: ["save the attached file", "grab both attachments"]
'create mail filter: Create a rule that automatically processes incoming email.':
  tools: ["mail.add_rule: Defines conditions and actions that run on each future message as it arrives."]
  requests: ["Make a rule that sends newsletters to a Reading folder", "Can you have all future Jira emails skip my inbox?", "From now on anything my manager mails should get starred by itself", "Filter everything from alerts@statuspal.io into Monitoring"]
  follow_ups: ["do that automatically in future", "make a rule for those"]
'set out of office: Configure an automatic vacation reply for incoming email.':
  tools: ["mail.enable_autoresponder: Turns on an away notice sent to anyone who writes between two dates."]
  requests: ["Turn on my out of office until Monday", "Could you set up an auto-reply for my holiday?", "People who email me next week should hear that I'm away till the 19th", "OOO from 4 to 15 August, pointing people to dana@fernhill.org"]
  follow_ups: ["extend the auto-reply to Friday", "set my OOO for those dates"]
'post channel message: Post a message to a team chat channel.':
  tools: ["chat.publish_to_room: Writes a new top-level message in a Slack or Teams room for all its members to see."]
  requests: ["Post in the marketing channel that the campaign is live", "Can you tell everyone in general that lunch is here?", "The engineering room on Slack hasn't heard that the deploy finished", "Put 'freeze starts at 5pm' in #releases"]
  follow_ups: ["post that in the team channel", "share it in #design too"]
'send direct message: Send a private chat message to a single user.':
  tools: ["chat.message_user: Delivers a one-to-one instant message to a workspace member."]
  requests: ["DM Carlos that I'm running late", "Could you ping Mei privately on Slack and ask for the deck?", "Only Jonas should hear this, on Teams: his demo got moved", "Message @rkapoor directly: got five minutes?"]
  follow_ups: ["DM her that", "ping him privately about it"]
'reply in thread: Reply to a chat message in its thread.':
  tools: ["chat.respond_under_post: Adds a response beneath a parent message, keeping the discussion out of the main room."]
  requests: ["Reply in Tara's thread that I'll take it", "Can you answer under the outage post saying it's fixed?", "Luis asked for an ETA in that Slack thread, and the answer is Thursday", "In thread 1718204.0021 in #support, respond 'patched'"]
  follow_ups: ["answer in that thread", "say agreed underneath it"]
'get channel history: Fetch recent messages from a chat channel.':
  tools: ["chat.read_room: Returns the latest posts in a room, in order, with authors and timestamps."]
  requests: ["Show me the latest in the sales channel", "What's been said in general today?", "I was off yesterday and missed everything in the product room", "Pull the last 50 messages from #incidents"]
  follow_ups: ["go further back in there", "and in #random?"]
'search chat messages: Search messages across the chat workspace by keyword or author.':
  tools: ["chat.find_posts: Full-text lookup over every room and private conversation, with an optional sender filter."]
  requests: ["Search Slack for the offsite address", "Where did Yusuf mention the pricing change in chat?", "Somebody pasted the staging link in Teams weeks ago, no clue which channel", "Find chat messages from @elin containing INC-4471"]
  follow_ups: ["only the ones Pete posted", "look for that in Slack"]
'create channel: Create a new public or private chat channel.':
  tools: ["chat.open_room: Sets up a new conversation space, open or invite-only, with a name and topic."]
  requests: ["Create a Slack channel for the rebrand", "Could you start a private room for the hiring panel?", "The interns have no place of their own in Teams yet", "New public channel called #launch-apollo"]
  follow_ups: ["make a channel for that", "another one, private this time"]
'invite to channel: Add a user to an existing chat channel.':
  tools: ["chat.add_member: Brings a workspace member into a room that already exists."]
  requests: ["Add Sofia to the design channel", "Can you get the new guy into our Slack room?", "Hamid can't see the finance channel and he ought to be in it", "Invite @jwu to #proj-atlas"]
  follow_ups: ["add her to that channel", "bring him in there too"]
'add reaction: Add an emoji reaction to a chat message.':
  tools: ["chat.react_emoji: Puts an emoji such as a thumbs-up or heart on a post."]
  requests: ["Thumbs up Greg's message", "Can you stick a party emoji on the launch post?", "Aisha's Slack announcement deserves a heart from me", "React with :eyes: to message 1718990.0450"]
  follow_ups: ["give it a thumbs up", "add a tick to that"]
'set chat status: Set the user''s status text and presence in chat.':
  tools: ["chat.update_presence: Changes the availability indicator and short note shown beside your name."]
  requests: ["Set my Slack status to at lunch", "Could you show me as away on Teams?", "Colleagues see my green dot and think I'm free, but I'm heads down till three", "Status ':train: commuting' for @nora until 09:30"]
  follow_ups: ["clear that status", "switch me back to active"]
'send text message: Send an SMS to a phone number.':
  tools: ["sms.deliver_text: Transmits a short message to a mobile over the carrier network."]
  requests: ["Text Mum that I've landed", "Can you SMS the babysitter we'll be home by ten?", "Dad only reads texts and he needs to know dinner's at seven", "Send 'outside now' to +44 7700 900318"]
  follow_ups: ["text him that", "send it to her mobile"]
'create contact: Add a new person to the address book.':
  tools: ["people.add_entry: Stores a new card with a name, phone, email and company."]
  requests: ["Save Leila Haddad as a new contact", "Can you put my new dentist in my address book?", "Just met an electrician called Rob and he isn't in my phone yet", "New contact: Ines Duarte, ines@solmar.pt, 912 555 019"]
  follow_ups: ["save her to my contacts", "add him as a contact"]
'search contacts: Look up a person''s phone number, email or address in contacts.':
  tools: ["people.find_entry: Finds saved cards by name and returns their numbers, emails and postal details."]
  requests: ["What's Uncle Ray's number?", "Look up Bianca in my contacts", "I'm posting a card to the Hendersons and can't recall their address", "Who in my address book has 415-555-0172?"]
  follow_ups: ["and her email?", "get me his mobile"]
'update contact: Change the details of an existing contact.':
  tools: ["people.edit_entry: Modifies the phone, email or other fields on a saved card."]
  requests: ["Update Jake's phone number in my contacts", "Could you fix the spelling of Siobhan's surname in my address book?", "Gran moved to 8 Elm Close and her card still has the old house", "Change Paolo's saved email to paolo@vento.it"]
  follow_ups: ["make that his work number", "correct her surname too"]
'delete contact: Remove a person from the address book.':
  tools: ["people.remove_entry: Erases a saved card permanently."]
  requests: ["Delete my old landlord from contacts", "Can you take Trevor out of my phone book?", "I don't want my ex in my address book any more", "Remove contact c_20931"]
  follow_ups: ["delete that contact", "drop the duplicate card"]
'create calendar event: Schedule a new event with a title, time and attendees.':
  tools: ["calendar.add_entry: Puts a new appointment or meeting on the agenda with start, end and guests."]
  requests: ["Schedule lunch with Amy on Thursday at one", "Can you put the dentist in my diary for the 12th at 9?", "Parents' evening is Wednesday at six and it's not on my calendar yet", "Set up 'Budget review' 3 March 14:00 with li.na@corvid.com"]
  follow_ups: ["book that slot", "put it on my calendar"]
'list calendar events: List the events on the calendar for a date range.':
  tools: ["calendar.get_agenda: Returns every appointment between two dates in chronological order."]
  requests: ["What's on my calendar tomorrow?", "Show me this week's meetings", "I have no idea what my Monday looks like", "List everything on team@birchlabs.com's calendar from 2 to 6 June"]
  follow_ups: ["and the day after?", "what about next week"]
'search calendar events: Find calendar events matching a keyword or participant.':
  tools: ["calendar.query_entries: Locates past or upcoming appointments by words in the title or by who takes part."]
  requests: ["When is my next meeting with Farah?", "Find the board meeting in my calendar", "There's an optician appointment somewhere in my diary and I forget which month", "Look for events involving k.olsen@nordvik.no"]
  follow_ups: ["any other meetings with him?", "find earlier ones like that"]
'get event details: Get the location, agenda and attendee responses for a calendar event.':
  tools: ["calendar.inspect_entry: Returns one appointment's venue, notes and guest RSVPs."]
  requests: ["Who has accepted the kickoff?", "Show me the agenda for my two o'clock", "I'm heading to the partner meeting and don't know which building it's in", "Full details for event evt_8841"]
  follow_ups: ["where's that one held?", "who's coming to it"]
'reschedule event: Move an existing calendar event to a different date or time.':
  tools: ["calendar.shift_entry: Gives an already booked appointment a new start and end."]
  requests: ["Move my 3pm to Friday", "Can we push standup back half an hour?", "The review clashes with my flight, it has to happen Tuesday morning instead", "Shift event evt_2207 to 14 May at 11:00"]
  follow_ups: ["make it an hour later", "bump that to Monday"]
'update event: Edit the title, location or description of a calendar event.':
  tools: ["calendar.amend_entry: Revises an appointment's name, venue or notes, leaving its timing as is."]
  requests: ["Rename tomorrow's sync to Roadmap review", "Could you add the agenda to Thursday's invite?", "The team dinner invite says Luigi's but we're now going to Nando's", "Set the location of evt_5130 to 22 Canal Street"]
  follow_ups: ["change its title to Retro", "add that to the invite notes"]
'cancel event: Delete an event from the calendar and notify attendees.':
  tools: ["calendar.remove_entry: Calls off an appointment and sends guests a cancellation notice."]
  requests: ["Cancel my one-on-one with Derek", "Can you take Friday's workshop off the calendar and let people know?", "The client demo I organised isn't happening any more", "Delete event evt_9918"]
  follow_ups: ["call that one off", "cancel both meetings"]
'respond to invitation: Accept, decline or tentatively accept a calendar invitation.':
  tools: ["calendar.send_rsvp: Answers yes, no or maybe to a meeting someone else organised."]
  requests: ["Accept the all-hands invite", "Would you decline Monica's meeting for me?", "I might make the Thursday social, so the organiser should see me as a maybe", "RSVP yes to invitation inv_3302"]
  follow_ups: ["accept it", "decline the second one"]
'add event attendee: Invite additional people to an existing calendar event.':
  tools: ["calendar.include_guest: Puts extra participants on a meeting that is already booked and sends them the invitation."]
  requests: ["Add Noor to tomorrow's planning meeting", "Can you invite the designers to the retro as well?", "Victor got left off the kickoff invite", "Include s.brandt@kessler.de on event evt_6604"]
  follow_ups: ["invite her to it too", "add Tim to that meeting"]
'find free time: Check availability and find open meeting slots for a set of people.':
  tools: ["calendar.suggest_slots: Compares participants' free/busy data and returns windows that suit everyone."]
  requests: ["When are Jo and I both free this week?", "Find a half hour that works for the whole team", "I need an hour with Kenji and Ruth, but our diaries look packed", "Check availability for ana@pillar.io and max@pillar.io on 9 October"]
  follow_ups: ["any gaps in the afternoon?", "is she free then?"]
'book meeting room: Reserve a conference room or desk for a time slot.':
  tools: ["facilities.reserve_space: Holds a boardroom, huddle space or hot desk for a given period."]
  requests: ["Book a conference room for two o'clock", "Can you get me a desk in the office on Wednesday?", "Eight of us are meeting at ten and have nowhere to sit", "Reserve room 4B-Maple from 13:00 to 14:30"]
  follow_ups: ["grab the bigger room", "reserve that desk"]
'create reminder: Set a reminder that notifies the user at a given time.':
  tools: ["alerts.schedule_nudge: Triggers a notification with your text at the chosen moment."]
  requests: ["Remind me to call the vet at four", "Could you nudge me tomorrow morning about the bins?", "I'll forget the laundry unless something pings me in 40 minutes", "At 8am on 1 July remind me to renew policy HX-20419"]
  follow_ups: ["remind me about that tonight", "nudge me an hour before it"]
'create task: Add a new task to a to-do list or project.':
  tools: ["todo.add_item: Creates an action item in a list, with an optional deadline and priority."]
  requests: ["Add renew passport to my to-do list", "Can you make a task for updating the pricing page?", "Ordering toner is one more thing that belongs on my list", "New task in project WEB-OPS: compress hero images, due 20 May"]
  follow_ups: ["add that to my to-dos", "make tasks out of those"]
'list tasks: List open tasks, filtered by project, assignee or due date.':
  tools: ["todo.get_items: Returns outstanding action items, optionally narrowed by board, owner or deadline."]
  requests: ["What's on my to-do list today?", "Show Imran's open tasks", "I've lost track of what I have overdue", "List unfinished tasks in project 12094 due this week"]
  follow_ups: ["only the overdue ones", "and what's on hers?"]
'complete task: Mark a task as done.':
  tools: ["todo.check_off: Closes an action item as finished."]
  requests: ["Tick off buy stamps", "Can you mark the slides task done?", "I've finished the VAT return but it's still showing as open on my list", "Complete task 88213"]
  follow_ups: ["check that one off", "those two are done"]
'update task: Change a task''s title, due date, priority or description.':
  tools: ["todo.edit_item: Revises an action item's name, deadline, urgency or notes."]
  requests: ["Push the report task's due date to Friday", "Could you make the backup to-do high priority?", "The deadline on my brochure task is wrong, it's really the 30th", "Rename task 40177 to Draft Q2 newsletter"]
  follow_ups: ["make it urgent", "change its deadline to Monday"]
'delete task: Permanently remove a task from a list.':
  tools: ["todo.erase_item: Discards an action item for good, without recording it as finished."]
  requests: ["Delete the gym task", "Can you take paint the fence off my list? Not doing it", "That to-do was added by mistake and shouldn't exist", "Remove task 55902 permanently"]
  follow_ups: ["scrap that to-do", "delete the duplicate task"]
'assign task: Assign a task or issue to a team member.':
  tools: ["work.set_owner: Makes a colleague responsible for a work item."]
  requests: ["Assign the login bug to Petra", "Can you give the copywriting task to Dev?", "Nobody owns the migration card and it should be Olu's", "Make m.ferreira the assignee of PAY-312"]
  follow_ups: ["give that one to me", "hand it to Chloe"]
'comment on task: Add a comment to a task, card or issue.':
  tools: ["work.post_remark: Appends a remark to the discussion on a work item."]
  requests: ["Comment on the logo task that we're waiting on the client", "Could you leave a note on Ivan's card asking for screenshots?", "People following the checkout issue should see there that I reproduced it", "On APP-907 add the comment 'retested, looks good'"]
  follow_ups: ["add that as a comment", "comment on it saying blocked"]
'create project: Create a new project or board to organise tasks.':
  tools: ["work.start_board: Sets up an empty workspace for grouping related work items. Returns its id."]
  requests: ["Create a project for the office move", "Can you spin up a new Trello board for the wedding?", "The podcast work needs a board of its own", "Start a project named Data Platform with key DPL"]
  follow_ups: ["make a board for that", "set up another for Q4"]
'get project status: Get a project''s progress, milestones and overall health.':
  tools: ["work.summarize_progress: Reports percent complete, upcoming checkpoints and risk rating for an initiative."]
  requests: ["How's the website redesign going?", "Give me a progress update on Project Falcon", "My director wants to know whether the migration is on track", "Milestones and health for project PRJ-118"]
  follow_ups: ["is that one on schedule?", "how far along is it"]
'create issue: File a bug or feature request in the issue tracker.':
  tools: ["tracker.report_bug: Opens a new defect or enhancement in Jira or GitHub and returns its key."]
  requests: ["File a bug: the export button does nothing on Safari", "Can you raise a feature request for dark mode?", "The app crashes on rotate and the devs have nothing logged for it", "Open an issue in acme/storefront titled Cart total rounds wrongly"]
  follow_ups: ["file a bug for that", "raise it in Jira"]
'search issues: Search the issue tracker by text, status, label or sprint.':
  tools: ["tracker.query_backlog: Returns defects and stories matching keywords, state, tags or iteration."]
  requests: ["Show open bugs in this sprint", "Has anyone already reported the upload timeout in Jira?", "I need to see everything tagged regression before we release", "Find issues in acme/mobile labelled accessibility"]
  follow_ups: ["any closed bugs like it?", "same search, last sprint"]
'transition issue: Move an issue or card to another workflow status.':
  tools: ["tracker.change_state: Advances a work item to a different column, such as In Progress, Review or QA."]
  requests: ["Move the search bug to In Review", "Can you drag my card over to Testing?", "I've started on the caching story but the board still has it in Backlog", "Transition CORE-254 to Ready for QA"]
  follow_ups: ["move it to Blocked", "put that back in progress"]
'log time: Record hours worked on a task or project in a timesheet.':
  tools: ["timesheet.add_entry: Books a duration of work against a job or client for a given day."]
  requests: ["Log three hours on the Henley account", "Can you put 45 minutes of code review on my timesheet?", "I spent all afternoon, four hours, on the audit and none of it is recorded", "Book 2.5h to OPS-77 for yesterday"]
  follow_ups: ["log an hour on that", "same hours for Tuesday"]
'create video meeting: Create an online video meeting and return its join link.':
  tools: ["conferencing.start_room: Generates a Zoom, Meet or Teams session and returns the URL and passcode."]
  requests: ["Make me a Zoom link", "Can you spin up a quick video call for us?", "The client's remote and we have no link to meet on", "Create a Google Meet hosted by erin@tidewater.com called Demo"]
  follow_ups: ["get a video link for that", "make it a Teams call"]
'make phone call: Place a voice call to a contact or phone number.':
  tools: ["telephony.dial_number: Rings a person or number and connects you by audio."]
  requests: ["Call Mom", "Could you ring the garage for me?", "I need to get Stefan on the phone right now", "Dial 020 7946 0533"]
  follow_ups: ["ring her", "call that number back"]
'get voicemail and call log: List missed calls, recent calls and voicemail messages.':
  tools: ["telephony.list_history: Returns incoming, outgoing and unanswered calls along with any recorded messages."]
  requests: ["Any voicemails?", "Show my missed calls", "My phone was off all morning and somebody may have tried to reach me", "Check whether 312-555-0148 rang me this week"]
  follow_ups: ["did he leave a message?", "and yesterday's calls?"]
'get meeting transcript: Retrieve the transcript or recording of a past meeting.':
  tools: ["meetings.fetch_recording: Returns the verbatim text (.vtt) and video of a finished call."]
  requests: ["Get me the transcript of yesterday's standup", "Where's the recording of the town hall?", "I need the exact words the customer used on Tuesday's Zoom", "Pull the transcript for meeting 845 2210 9931"]
  follow_ups: ["get the recording of that", "full transcript of the first one"]
'summarize meeting: Generate a summary with decisions and action items from a meeting.':
  tools: ["meetings.write_recap: Condenses a call into key points, what was agreed and who does what next."]
  requests: ["Summarise this morning's planning meeting", "What did we decide on the vendor call?", "I missed the retro and only need the takeaways and next steps", "Recap meeting mtg_7712 with action items"]
  follow_ups: ["recap that call", "action items from it?"]
'create note: Save a new note with a title and text.':
  tools: ["notebook.add_page: Stores a fresh personal memo with a heading and body."]
  requests: ["Make a note that the boiler model is Vaillant 832", "Can you jot down an idea: loyalty cards for regulars?", "I've got a thought for my speech that should go in a fresh note, open with the canoe story", "New note titled Trip LX318: seat 14C, terminal 2"]
  follow_ups: ["save that as a note", "jot those down"]
'search notes: Find and read saved notes by keyword or tag.':
  tools: ["notebook.find_pages: Looks through personal memos by word or tag and returns their contents."]
  requests: ["Find my note about paint colours", "What did I jot down about the mortgage?", "I wrote the lasagne recipe in my notes at some point", "Show notes tagged #thesis"]
  follow_ups: ["any other notes on that?", "check my notes for him"]
'update note: Append to or edit the text of an existing note.':
  tools: ["notebook.revise_page: Adds to or rewrites the body of a memo you saved earlier."]
  requests: ["Add sunscreen to my packing note", "Could you change the time in my interview prep note to 3pm?", "My book ideas note is missing the lighthouse one", "Append 'ask about parking' to note n_4410"]
  follow_ups: ["add that to the same note", "fix its last line"]
'delete note: Delete a saved note.':
  tools: ["notebook.discard_page: Removes a personal memo from the notebook."]
  requests: ["Delete my old shopping note", "Can you get rid of the note about the flat viewing?", "Last year's gift ideas note is just clutter now", "Erase note n_0937"]
  follow_ups: ["toss that note", "delete the older memo too"]
'search knowledge base: Search the company wiki and help articles for relevant information.':
  tools: ["kb.find_articles: Queries internal documentation, policies and FAQs and returns the best matching passages."]
  requests: ["What's our policy on working abroad?", "Search the wiki for printer setup", "I'm new here and there must be an internal guide to ordering equipment", "Find help articles mentioning error E-4012"]
  follow_ups: ["anything in the wiki on that?", "more articles like the first"]
'create wiki page: Publish a new page in the team wiki.':
  tools: ["wiki.add_article: Adds a new article to a Confluence or Notion space from Markdown."]
  requests: ["Create a wiki page for the release checklist", "Can you write this up as a new Confluence article?", "Our on-call process has no page on the wiki yet", "Publish 'API conventions' under the ENG space"]
  follow_ups: ["turn that into a wiki page", "publish it on Confluence"]
'update wiki page: Edit the content of an existing wiki page.':
  tools: ["wiki.revise_article: Saves a new version of an already published article."]
  requests: ["Update the onboarding wiki page with the new office hours", "Could you add a rollback section to the deploy page in Confluence?", "The team wiki still lists Martin as lead, but it's Grace now", "On wiki page 3309124 replace v2 with v3"]
  follow_ups: ["add that to the existing page", "correct that wiki section"]
'search documents: Search files and documents in cloud storage by name or content.':
  tools: ["drive.find_files: Locates items in Drive, Dropbox or SharePoint by title or full text. Returns links."]
  requests: ["Find the marketing plan in my Drive", "Which docs in Dropbox mention the merger?", "Last year's proposal is somewhere on SharePoint and I can't locate it", "Search cloud storage for files named SOW_2024"]
  follow_ups: ["any newer docs like that?", "look in the shared drive too"]
'read document: Retrieve the text content of a document.':
  tools: ["docs.extract_text: Returns the body of a Google Doc, .docx or PDF as plain text."]
  requests: ["Read me the project brief", "What does the handover doc say?", "I need the contents of the partnership agreement in front of me", "Get the text of Strategy_2026.docx"]
  follow_ups: ["read the first doc", "show me what's in it"]
'create document: Create a new text document in cloud storage.':
  tools: ["docs.start_file: Makes a fresh online word-processing file with a title and optional initial content. Returns its URL."]
  requests: ["Start a new Google Doc for the grant proposal", "Can you make a blank document in my Drive?", "We need a fresh doc to write the press release in", "Create a document called Minutes 12 May in /Team/Board"]
  follow_ups: ["put that in a new doc", "make a document from it"]
'share document: Grant people view, comment or edit access to a file.':
  tools: ["drive.set_permissions: Lets named people open a file as reader, commenter or editor."]
  requests: ["Share the budget doc with Hannah", "Could you give the agency edit rights on the brief?", "Oscar says he gets access denied on my deck, and he should be able to view it", "Let zoe@marlow.co comment on Roadmap.gdoc"]
  follow_ups: ["share it with them", "make her an editor"]
'request signature: Send a document out for electronic signature.':
  tools: ["esign.create_envelope: Routes a PDF or .docx to signers and tracks it until everyone has signed."]
  requests: ["Send the NDA to Patrick for signing", "Can you DocuSign the offer letter over to the candidate?", "The lease is final and just needs the tenant's e-signature", "Get MSA_final.pdf signed by cfo@brightpath.com"]
  follow_ups: ["send that out for signature", "have her sign it"]
'create lead: Add a new sales lead or prospect to the CRM.':
  tools: ["crm.add_prospect: Registers a potential buyer with company, source and contact details."]
  requests: ["Add Julia from Nexa as a lead", "Can you put a new prospect in Salesforce for Ridgeway Dental?", "A guy at the trade show was keen on our product and he's not in the CRM yet", "New lead: amir@quantis.ai, source webinar"]
  follow_ups: ["add them as a prospect", "create leads for those"]
'get customer: Look up a customer''s account record and history in the CRM.':
  tools: ["crm.fetch_account: Returns a client's profile, owner, purchases and past interactions."]
  requests: ["Pull up the Globex account", "What's our history with Marlin Foods?", "I'm speaking to Mrs Okafor in five minutes and know nothing about her account", "Show customer CUS-20488"]
  follow_ups: ["open their CRM record", "who owns that account?"]
'update customer: Update fields on a customer, account or lead record in the CRM.':
  tools: ["crm.edit_account: Changes stored properties of a client or prospect, such as address, tier or owner."]
  requests: ["Change Initech's billing address in the CRM", "Could you mark the Ridgeway lead as qualified?", "HubSpot has Bolt Ltd as small business, but they're enterprise now", "Set the phone on account ACC-7731 to 555-0190"]
  follow_ups: ["update their record with that", "switch their tier to gold"]
'create deal: Create a sales opportunity with an amount and expected close date.':
  tools: ["crm.open_opportunity: Adds a potential sale to an account with its value and target signing day."]
  requests: ["Create a 40k deal for Vertex closing in June", "Can you open an opportunity for the Alder renewal?", "Kite Media wants 200 more seats, about $18,000, and it's not in the pipeline", "New opportunity on ACC-1180, 9,500 euros, close 30 Sept"]
  follow_ups: ["open a deal for them", "add that as an opportunity"]
'update deal: Change the stage, value or close date of a sales opportunity.':
  tools: ["crm.edit_opportunity: Revises an existing potential sale's phase, amount or target date."]
  requests: ["Mark the Vertex deal closed won", "Can you bump the Alder opportunity to 55k?", "The Sunco sale has slipped to November and the CRM still says August", "Move OPP-6620 to Negotiation"]
  follow_ups: ["mark that one lost", "push its close date a month"]
'get sales pipeline: List open deals and forecast revenue by stage, owner or period.':
  tools: ["crm.report_forecast: Returns active opportunities with weighted totals, grouped by phase, rep or quarter."]
  requests: ["Show me this quarter's pipeline", "How much are we forecast to close in March?", "The sales meeting is at ten and I need to know which deals are still live", "Open opportunities for owner j.mercer in FY25-Q2"]
  follow_ups: ["break that down by rep", "only the ones in negotiation"]
'log sales activity: Record a call, meeting or note on a CRM record.':
  tools: ["crm.record_interaction: Adds a conversation, visit or remark to a client's timeline."]
  requests: ["Log my call with Globex, they want a demo", "Can you note on the Alder account that we met today?", "I visited Marlin Foods this morning and Salesforce shows no trace of it", "Record a 20 minute call on lead LD-3094, left voicemail"]
  follow_ups: ["log that call on their account", "note it in the CRM"]
'create quote: Prepare a price quote or estimate for a customer.':
  tools: ["sales.build_estimate: Produces a priced, non-binding offer with items, discounts and an expiry date."]
  requests: ["Make a quote for Harlow School for 30 laptops", "Could you work up an estimate for the Patels' kitchen job?", "Brennan's want our price in writing for 500 units before they commit", "Quote CUS-1172 for 12 x SKU-884 at 10% off"]
  follow_ups: ["quote them for that", "another estimate with installation included"]
'create invoice: Create an invoice for a customer with line items and a due date.':
  tools: ["billing.raise_bill: Generates a new bill for a client from items, tax and payment terms. Returns its number."]
  requests: ["Invoice Redwood for 12 hours of consulting", "Can you raise a bill for the Carter job, net 30?", "The website work for Lumo is finished and hasn't been billed", "New invoice for CUS-5509: 3 licences at $240, due 15 April"]
  follow_ups: ["bill them for those hours", "turn that into an invoice"]
'send invoice: Deliver an existing invoice or payment reminder to the customer.':
  tools: ["billing.email_bill: Emails an already raised bill, or an overdue notice for it, to the client as a PDF."]
  requests: ["Send Redwood their invoice", "Could you chase Lumo about the overdue bill?", "Carter says the invoice we raised never reached him", "Email INV-2041 to ap@stonebridge.com"]
  follow_ups: ["send them a payment reminder", "resend that invoice"]
'list invoices: List invoices and their payment status, filtered by customer or date.':
  tools: ["billing.query_bills: Returns issued bills with amounts and whether they are settled, open or overdue."]
  requests: ["Which invoices are still unpaid?", "Show everything we billed in February", "I have no picture of who owes us money", "List invoices for CUS-3318 since 1 January"]
  follow_ups: ["just the unpaid ones", "and their bills from last year?"]
'record payment: Record a payment received against an invoice.':
  tools: ["billing.apply_receipt: Books incoming money against a bill and reduces its balance."]
  requests: ["Mark the Redwood invoice as paid", "Can you enter Carter's 600 cheque against his bill?", "Lumo's transfer arrived today but the books still show them owing", "Apply $1,250 by ACH to INV-1987"]
  follow_ups: ["that one's been paid", "record half of it as received"]
'void invoice: Cancel an issued invoice so that it is no longer payable.':
  tools: ["billing.annul_bill: Invalidates a bill raised in error, keeping it on file with nothing owed."]
  requests: ["Void the last invoice to Harlow", "Can you cancel the bill we issued to Brennan's?", "We invoiced Lumo twice and the second one shouldn't stand", "Void INV-2203, wrong customer"]
  follow_ups: ["void it", "cancel the duplicate invoice"]
'issue refund: Refund all or part of a customer''s payment.':
  tools: ["payments.return_funds: Sends a charge back to the buyer's original payment method, fully or partly."]
  requests: ["Refund Mrs Lin's order", "Could you give the customer back the shipping fee?", "This buyer was charged twice and is owed $49", "Refund 20.00 on charge ch_3Pq81x"]
  follow_ups: ["refund half of it", "give them their money back"]
'submit expense: Submit a business expense with a receipt for reimbursement.':
  tools: ["spend.file_claim: Files an out-of-pocket work cost with a JPG or PDF proof of purchase so you get paid back."]
  requests: ["Expense my 38 dollar taxi from the airport", "Can you put in a claim for last night's client dinner?", "I paid for the conference ticket myself and the company owes me", "Claim £112 for the hotel, receipt is ibis_march.pdf"]
  follow_ups: ["expense that", "claim this one too"]
'list expenses: List expense claims with their totals and reimbursement status.':
  tools: ["spend.get_claims: Returns filed claims with amounts and whether each is pending, accepted or paid out."]
  requests: ["Show my expenses for last month", "Has my travel claim been reimbursed yet?", "I've lost count of how much I'm still waiting to get back from work", "List claims filed by employee E-2291 in Q1"]
  follow_ups: ["which claims are still pending?", "same for April's expenses"]
'approve expense: Approve or reject an employee''s expense report.':
  tools: ["spend.review_claim: Records a manager's sign-off or refusal on a staff claim."]
  requests: ["Approve Tina's expense report", "Can you reject Bill's minibar claim?", "Arjun's travel costs look fine to me and are only waiting on my sign-off", "Sign off EXP-7045"]
  follow_ups: ["approve that claim", "reject it, no receipt"]
'create purchase order: Raise a purchase order for goods or services from a vendor.':
  tools: ["procurement.issue_po: Generates a formal order to a supplier with items, quantities and cost centre."]
  requests: ["Raise a PO for ten monitors from Dell", "Can you put through a purchase order for the cleaning contract?", "The printers won't start on our brochures until they have a PO number from us", "PO to vendor V-0382 for 200 x part 77-A at 4.10"]
  follow_ups: ["raise a PO for those", "order that from the same supplier"]
'request time off: Submit a vacation, sick or other leave request.':
  tools: ["hr.apply_for_leave: Files an absence for given dates and routes it to your manager."]
  requests: ["Book me next Friday off", "Could you put in for holiday from the 3rd to the 10th?", "I've got flu and HR needs today down as a sick day", "Request PTO 22 to 31 December for employee E-1044"]
  follow_ups: ["request those days off", "take the Monday off too"]
'get leave balance: Get an employee''s remaining vacation and sick leave.':
  tools: ["hr.check_allowance: Returns accrued, used and unused PTO days by absence type."]
  requests: ["How many holiday days do I have left?", "Check my PTO balance", "I'm not sure I've got enough leave for two weeks in Japan", "Remaining leave for employee E-3370"]
  follow_ups: ["and sick days?", "how many has she got left"]
'approve time off: Approve or deny an employee''s leave request.':
  tools: ["hr.decide_absence: Grants or refuses a direct report's pending absence."]
  requests: ["Approve Maya's vacation", "Can you turn down Connor's leave for launch week?", "Elise is waiting on me about her days off in May, and I'm fine with them", "Grant leave request LR-5521"]
  follow_ups: ["approve his days off", "deny that leave"]
'look up employee: Find an employee''s role, department and manager in the company directory.':
  tools: ["directory.find_colleague: Returns a staff member's job title, team, office and reporting line."]
  requests: ["Who is Sanjay's manager?", "Look up Freya Lund in the staff directory", "Someone called Tobias from our company invited me and I don't know what he does", "Which department is a.nakamura@ourco.com in?"]
  follow_ups: ["who does she report to?", "what's his job title"]
'add employee: Create a new employee record and start onboarding.':
  tools: ["hr.register_hire: Enters a new starter in the personnel system and kicks off the joining checklist."]
  requests: ["Add our new hire Keisha Brown, starting Monday", "Can you get Mateo set up in HR as a junior analyst?", "A new designer, Wen, joins on the 1st and isn't in Workday yet", "Onboard Lars Vik, lars.vik@ourco.com, Engineering, start 6 Jan"]
  follow_ups: ["start her onboarding", "add him as a new hire"]
'get payslip: Retrieve an employee''s payslip with earnings and deductions.':
  tools: ["payroll.fetch_statement: Returns the pay stub for a period as a PDF, showing gross, tax and net."]
  requests: ["Get my latest payslip", "How much tax came out of my pay in March?", "The mortgage broker wants my last three pay stubs", "June 2025 wage statement for employee E-0816"]
  follow_ups: ["and the month before?", "show the deductions on that one"]
'list job candidates: List applicants for a job opening and their hiring stage.':
  tools: ["recruiting.get_applicants: Returns the people in the running for a vacancy and where each stands in the process."]
  requests: ["Who's applied for the backend role?", "Show the candidates for office manager", "I don't know how many people we have at interview stage for the sales job", "List applicants on requisition REQ-409"]
  follow_ups: ["only those at final round", "and for the designer opening?"]
'create support ticket: Open a new help desk ticket describing a problem.':
  tools: ["helpdesk.raise_case: Logs a new problem with the service desk and returns a reference number."]
  requests: ["Open an IT ticket, my laptop won't charge", "Can you report the broken badge reader to the help desk?", "The third floor printer has been dead for days and support hasn't been told", "Raise a case for jill@oakmont.com: cannot log in to the portal"]
  follow_ups: ["open a ticket for that", "report it to the helpdesk"]
'get ticket: Get the status and conversation of a support ticket by ID.':
  tools: ["helpdesk.view_case: Returns one case by reference, with its current state and every reply."]
  requests: ["What's happening with my laptop ticket?", "Show me the whole conversation on that support case", "I haven't heard whether anyone answered case 30418", "Pull up ticket #58820"]
  follow_ups: ["open the top ticket", "any replies on it?"]
'list tickets: List or search support tickets by status, priority, customer or agent.':
  tools: ["helpdesk.query_cases: Returns the queue of cases, narrowed by state, urgency, requester or assignee."]
  requests: ["Show all open support tickets", "Are there any urgent cases in the queue?", "I need a view of what Rosa's handling on the help desk", "Find tickets raised by it@dunmore.com this month"]
  follow_ups: ["just the high priority tickets", "any other cases from them?"]
