# Model-written: later steps of a conversation, which name their object only as "it" or "that one".
read file: {follow_ups: [show me what's in it, print the first one, what does that config contain, let me see the text of the newest, open it up here and show me, read out the second file]}
write file: {follow_ups: [save that as summary.txt, put all of this in a text file, write those down in notes.md, keep the result on disk, dump it to out.json, store your answer in a file on the desktop]}
list directory: {follow_ups: [what else is in that folder, show what's there now, and inside the first subfolder, what does the parent contain], requests: ["What's in ~/Taxes?", "What have I got under /mnt/data?", "Anything in the Scans folder?"]}
get file info: {follow_ups: [how big is it, when did I last touch that, how old is the first one, who owns it, when was it created, what's its size and date, was it modified recently]}
move file: {follow_ups: [get it out of there and into Archive, file it under Taxes, that belongs on the backup drive instead, clear those off to the USB stick, tuck the original away in Old]}
copy file: {follow_ups: [keep a spare of it in Backups, duplicate that first, put it on the stick too but leave it here, make me a second one to work on]}
delete file: {follow_ups: [bin the original, I don't need the old one any more, throw away the smaller of the two, trash it, get rid of the leftovers, the scan can go now]}
rename file: {follow_ups: [name it after the vendor, put the date in its name, that name is useless so make it lease-2030]}
search files: {follow_ups: [are there more like it anywhere, find the matching invoice, where's last year's version]}
find duplicate files: {follow_ups: [are any of those the same file, do I have it twice, check that folder for identical copies]}
compress files: {follow_ups: [zip them up, bundle the lot into one archive, pack that folder so I can send it]}
extract archive: {follow_ups: [unpack it, unzip that into a new folder]}
open application: {follow_ups: [launch Excel for it, bring that up in Photoshop, start the app it needs, fire up the editor]}
open file: {follow_ups: [open it on screen, show it in its usual app, pull the first one up for me]}
read document: {follow_ups: [pull the text out of that PDF, what does the contract say, get me the wording of the Word file, and the text of the other version]}
recognize text: {follow_ups: [what's written on it, read the words in that picture, get the text off the screenshot, can you make out what the scan says]}
compare files: {follow_ups: [what changed between them, how does it differ from the old one, put the two side by side, are those two the same]}
convert to pdf: {follow_ups: [turn that docx into a PDF, I need the same file as PDF, export it to PDF format]}
create document: {follow_ups: [write that up as a report, put the findings in a new Word document, make a one-page document from those notes, produce a PDF report of the differences]}
merge pdfs: {follow_ups: [join them into one, staple the cover on the front of it, combine those three]}
summarize text: {follow_ups: [give me the gist, shorter please, what are its main points, boil that down to three lines]}
translate text: {follow_ups: [and in German, what does that mean in English, do a Spanish version]}
rewrite text: {follow_ups: [make it sound friendlier, more formal please, say that in plainer words]}
encrypt file: {follow_ups: [lock it with my key, protect that so nobody else can read it, scramble the ones with secrets in them, secure the copy]}
decrypt file: {follow_ups: [unlock it again, make that readable, take the encryption off the first]}
redact personal data: {follow_ups: [black out the names in it, strip the private details first, hide the card numbers]}
'scan for personal data: Find personal information, such as addresses and ID numbers, in files.':
  tools: ["privacy.detect_pii: Reports where names, phone numbers and national ids appear. Changes nothing."]
  requests: [Do these exports contain anyone's private details?, Check the folder for social security numbers., Is there customer data lying around in Downloads?,
    Would this spreadsheet break privacy rules?, Look for home addresses and birth dates in my documents., Which files could identify a patient?]
  follow_ups: [is anything personal in it, does that give away who I am, check it for private information before it goes out]
'scan for secrets: Find passwords, tokens and API keys that were left in files.':
  tools: ["leaks.detect: Searches a folder for credentials in plain text"]
  requests: [Have I committed any keys by accident?, Check the project for hard-coded passwords., Are there tokens exposed in my dotfiles?,
    Sweep the repo for leaked credentials., Is my AWS secret sitting in a file somewhere?, Audit the configs for private keys.]
  follow_ups: [any passwords in there, does it leak a token, check those for keys too]
read email: {follow_ups: [open that message, what did she write, show me the whole thread, read the latest of those, what does the one from the bank say, let me see it in full]}
search emails: {follow_ups: [did they mail me about it, find his last message, is there anything in my mail on that]}
send email: {follow_ups: [mail that to Priya, send it off to the team, let him know by email, fire it over to accounts now]}
create email draft: {follow_ups: [write it up for Tom but hold it, prepare a mail with that for me to check, leave a reply in my drafts, compose one but don't send yet, get an email ready with it attached]}
create calendar event: {follow_ups: [book the first slot, go with the afternoon one, put that in my diary, grab the earliest for an hour, the second time works so set it up, block out that gap]}
find free time: {follow_ups: [when could I fit that in, find me an hour for it this week, is there a gap on Thursday]}
list calendar events: {follow_ups: [what else is on that day, and the day after, do I have anything then]}
update event: {follow_ups: [call it Budget review instead, make it half an hour longer, hold that one in room 4, retitle the meeting]}
cancel event: {follow_ups: [then call that meeting off, take it out of my diary, scrap the later one]}
create task: {follow_ups: [make that a to-do, add a task for each of those, I'll have to chase that by Friday so note it, put paying it on my list]}
update task: {follow_ups: [push it to next week, make the first one urgent, give that to-do a later deadline]}
complete task: {follow_ups: [tick that off, that one's done, I've finished the second]}
transcribe audio: {follow_ups: [turn the recording into text, what's said in it, type that up]}
summarize meeting: {follow_ups: [write the minutes from that, what was decided, recap the call for those who missed it]}
'extract action items: List the tasks and their owners from a transcript or notes.':
  requests: [Who agreed to do what in the stand-up?, Pull the next steps out of these minutes., What did I promise on that call?, List the follow-ups from the workshop notes.,
    Which to-dos came out of the board meeting?]
  follow_ups: [who has to do what, any actions in there, what are the next steps from it]
read spreadsheet: {follow_ups: [show me its rows, what's in the second sheet, let me see the table now]}
append row: {follow_ups: [add that as a line in the expenses sheet, log those figures in costs.csv, put it at the bottom of the table]}
remove duplicates: {follow_ups: [some rows appear twice so clean that up, drop the repeats, keep only one of each]}
create chart: {follow_ups: [graph it, show that as bars, plot those by month]}
run sql query: {follow_ups: [how many of them are there, now only last year's, total that up by region, which of those spent most]}
copy to clipboard: {follow_ups: [copy that so I can paste it, put the number on my clipboard, I want to paste that elsewhere]}
read clipboard: {follow_ups: [use what I just copied, what's on my clipboard now]}
take screenshot: {follow_ups: [grab the screen, capture what it looks like now]}
list processes: {follow_ups: [what's using it all, which program is to blame, what's running then]}
kill process: {follow_ups: [end that one, force it to quit, stop the worst offender]}
check disk space: {follow_ups: [how much room is left now, will it fit on the drive]}
index documents: {follow_ups: [make that folder searchable, add those to what you know, take these in so I can ask about them]}
answer from documents: {follow_ups: [so what do they say about notice periods, according to those what is the deadline, answer that from my files with sources]}
search documents: {follow_ups: [find the passages on pricing, which of them mention the warranty]}
get audit log: {follow_ups: [what have you done so far, list the actions you just took, which of your calls failed]}
share file: {follow_ups: [give Ana access to it, get me a link for that]}
print document: {follow_ups: [two copies on paper please, send it to the printer]}
