# Model-written: kinds of tool, with the words and requests that people use for them.
'create file: Create a new file with the given name and optional content.':
  words: new, make, touch, start, begin, blank, empty, fresh, set up, generate, initialise, whip up, knock up, spin up, placeholder, stub, skeleton, scratch, txt, md, text file, readme, notepad, named, called, from scratch
  requests:
  - Create a file called notes.txt.
  - New empty file, todo.md.
  - I need a blank text document for my grocery ideas.
  - Start a README in the project folder.
  - Can you touch config.ini for me?
  - There's no changelog yet, so make one.
  - Set up an empty script named backup.py.
  - Give me a fresh txt on the desktop to scribble in.
  - Make another one next to it called draft2.txt.
  - Could we have a placeholder index.html in there?
  - The installer expects settings.json to exist, even with nothing inside.
  - Let's begin a plain text diary named june.txt.
  - I'm starting a reading challenge. Make a blank books.txt, but not on the desktop.
  - The build fails without a .env, so put an empty one in the project.
  - And another called ideas.md.
  - Could I get a fresh text file for scratch work?
'read file: Return the contents of a text file at a given path.':
  words: cat, view, show, display, contents, inside, says, look at, peek, pull up, print out, dump, head, tail, load, first lines, last lines, go through, txt, log, json, csv, yaml, readme, what's in, what did I write
  requests:
  - Read notes.txt.
  - Show the contents of config.yaml.
  - What did I write in todo.md?
  - Cat the error log for me.
  - I forgot what's inside that README.
  - Let me see what shopping.txt says.
  - Can you pull up the text of it here?
  - Give me the first twenty lines of output.log.
  - Tell me what Sam put in handover.txt.
  - I'm curious how the script ends, display the last few lines.
  - Dump settings.json so I can look it over.
  - Is anything written in ideas.txt?
  - Priya left instructions in setup.txt. Show me what they say, don't change anything.
  - The job crashed overnight and I'd like to see the tail of run.log.
  - Now the next fifty lines.
  - What does my config.json say?
'write file: Write content to a file, replacing what it holds.':
  words: save, store, overwrite, put, output, echo, dump, export, persist, fill, populate, stick, jot, write out, save as, to disk, replace contents, keep, contain, content, results, txt, json, markdown, csv, redirect
  requests:
  - Write hello world to test.txt.
  - Overwrite config.ini with this.
  - Put that poem in poem.txt.
  - Store your answer on disk as answer.md.
  - Scrap what's in status.txt and have it just say done.
  - Can you save these results to output.json?
  - I want plan.txt to contain only the new version.
  - Echo the address into contact.txt.
  - Keep this recipe for me in lasagna.txt.
  - Fill the empty README with the description we agreed on.
  - That code looks good, stick it in main.py.
  - The list above should end up in packing.txt.
  - I like that version best. Save it to bio.txt and don't keep the old text.
  - My script reads from input.txt, so fill it with these numbers.
  - Store that in out.md too.
  - Can you overwrite status.txt with the word ready?
'append to file: Add text to the end of an existing file.':
  words: add, tack on, extend, continue, attach, stick on, bung, tag on, end, bottom, foot, after, underneath, below, last line, extra line, new entry, another row, one more, log, journal, list, existing, keep the rest, without overwriting
  requests:
  - Append this line to log.txt.
  - Add eggs to the end of shopping.txt.
  - Tack my signature onto the bottom of letter.txt.
  - One more entry for journal.md, went running today.
  - Put that underneath what's already there.
  - Can you extend guests.txt with Maria and Tom?
  - Keep the old notes and stick these after them.
  - I forgot the closing sentence, it goes last in speech.txt.
  - Drop today's weight at the foot of progress.txt.
  - Without overwriting anything, get this quote into quotes.md.
  - The gitignore needs an extra line for node_modules.
  - Continue story.txt with the paragraph below.
  - I ran 5k this morning. Add that to the bottom of runs.txt without touching earlier entries.
  - Leo just said he's coming, so tack him onto guests.txt.
  - One more line, buy stamps.
  - Can this go at the end of my journal file?
'delete file: Remove a file from the file system.':
  words: remove, rm, del, erase, trash, bin, toss, chuck, ditch, scrap, junk, wipe, shred, discard, zap, unlink, get rid of, throw away, lose, don't need, unwanted, obsolete, old draft, installer, pdf, permanently
  requests:
  - Delete old_resume.docx.
  - Remove that file.
  - I don't need the Zoom installer any more.
  - Get rid of the blurry photo on my desktop.
  - Bin draft3.txt, please.
  - Can you toss last year's boarding pass PDF?
  - That recording was a mistake, trash it.
  - Make temp.log go away for good.
  - I never want to see breakup_letter.doc again.
  - Chuck the zip now that we're finished with it.
  - Erase the passport scan from this laptop.
  - Just rm test.csv.
  - The flight's been and gone. Bin ticket.pdf but leave the receipt.
  - I exported the wrong thing, so get rid of export.csv before I mix them up.
  - That one can go too.
  - Would you erase the old installer?
'copy file: Copy a file or folder to another location, keeping the original.':
  words: duplicate, clone, cp, replicate, mirror, spare, second, twin, extra, dupe, xcopy, robocopy, paste into, as well, also in, both places, keep original, leave original, working version, template, USB stick, thumb drive, flash drive, destination, identical
  requests:
  - Copy report.pdf to Documents.
  - Duplicate budget.xlsx.
  - I want the slides on my USB stick as well.
  - Make a second one I can mess with safely.
  - Put it on the desktop too, but leave the original.
  - Can the contract live in both Legal and Clients?
  - Clone template.docx as march_invoice.docx.
  - Give me a spare of thesis.tex before I edit.
  - Replicate the Recipes folder over on drive D.
  - Mum's folder should get these pictures without mine losing them.
  - Just cp data.csv into archive.
  - I need an identical twin of that spreadsheet.
  - I'm presenting on another laptop. Put deck.pptx on the USB stick, but don't take it off here.
  - Before I wreck the formulas, make me a spare of budget.xlsx.
  - Duplicate it into Shared as well.
  - Can I have a clone of that folder on D?
'move file: Move a file or folder to a different directory.':
  words: mv, shift, relocate, transfer, drag, drop, put, shove, stash, migrate, shunt, file away, cut and paste, take out of, belongs in, should live, wrong place, wrong folder, over to, into, up a level, destination, Archive, Downloads, external drive
  requests:
  - Move invoice.pdf to Taxes.
  - Move these into Archive.
  - That photo belongs in Holidays, not Downloads.
  - Get the slides off my desktop and into Work.
  - I saved the lease in the wrong place, it goes under Home.
  - Can you shift the videos over to the external drive?
  - Drag it up one level.
  - Relocate my thesis folder to Documents.
  - File the receipt away under Expenses.
  - Take song.mp3 out of here and drop it in Music.
  - Those screenshots should live in Pictures instead.
  - Transfer notes.txt to School, leaving nothing behind.
  - The lease landed in Downloads again. Shift it to Home and don't leave a copy.
  - That project's wrapped up, so its files belong in Archive now.
  - Same for the other two.
  - Could you drag those photos over to Pictures?
'rename file: Change the name of a file or folder.':
  words: call, name, retitle, relabel, label, filename, title, change name, new name, known as, ren, prefix, suffix, extension, batch, bulk, number them, misnamed, misspelled, typo, untitled, underscores, lowercase, descriptive, christen
  requests:
  - Rename draft.docx to final.docx.
  - Change the filename to budget2025.
  - Call it Lisbon sunset instead.
  - IMG_4032 means nothing to me, make it grandma_birthday.
  - There's a typo in reciept.pdf's name.
  - Can Untitled Folder become Wedding?
  - Take the word copy out of that file's title.
  - I'd rather my CV was labelled Jane_Doe_CV.
  - Stick today's date in front of each photo's name.
  - Retitle the recording as interview one.
  - The portal rejects filenames with spaces, swap them for underscores.
  - From now on notes.txt should be known as minutes.txt.
  - The scanner named it scan0042. Call it lease_signed, but keep the extension.
  - Recruiters will see the filename, so change cv_final3 to Ana_Ruiz.
  - Actually call it v2.
  - Can you give that folder the name Lisbon?
'search files: Find files by name, type or date.':
  words: find, locate, look for, hunt, track down, dig up, where is, where did I save, lost, missing, misplaced, vanished, somewhere, named, called, extension, wildcard, glob, recent, modified, largest, Spotlight, Finder, Explorer, pdf, docx
  requests:
  - Find resume.pdf.
  - Search for files named invoice.
  - Where did I save my tax return?
  - I can't remember where the lease went.
  - Are there any PowerPoints anywhere on this laptop?
  - Track down that spreadsheet with budget in the title.
  - My essay has vanished into some folder or other.
  - Dig up every mp3 from last March.
  - Where did it end up?
  - Hunt through my drives for something called passport.
  - Do I still have wedding_speech somewhere?
  - Locate anything ending in .bak.
  - I saved a mortgage PDF last spring. Track it down, but skip the external drive.
  - My slides have gone walkabout and the talk is at two, so look for any pptx.
  - Only ones from this week.
  - Whereabouts is my passport scan?
'search in files: Search file contents for a keyword or pattern and return matching lines.':
  words: grep, ripgrep, findstr, regex, pattern, keyword, phrase, string, term, mention, contain, appear, occurrence, match, reference, comb, sift, trawl, look inside, full text, which lines, which document, ctrl f, logs, case sensitive
  requests:
  - Grep for ERROR in server.log.
  - Search inside my notes for deadline.
  - Which of these documents mentions Henderson?
  - I wrote the plumber's number in one of those text files.
  - Where does the contract talk about termination?
  - Show every line containing TODO.
  - Does the word refund appear anywhere in it?
  - I only remember the phrase blue horizon, which draft has that?
  - Pull out the log lines about timeouts.
  - Can you see whether my name comes up in minutes.txt?
  - Comb the chapters for references to Paris.
  - Which script uses the variable max_retries?
  - Checkout broke last night. Pull every log line with timeout, but not the debug ones.
  - I know I wrote about Okafor in some note, so look inside them all.
  - Try the word overdue instead.
  - Which files mention the deposit?
'list directory: List the files and subfolders in a directory.':
  words: ls, dir, tree, contents, show, browse, enumerate, inventory, rundown, peek, what's in, what's on, what have I got, everything in, files, items, subfolders, hidden, dotfiles, filenames, folder, Desktop, Downloads, Documents, drive
  requests:
  - List files in Downloads.
  - Show this directory's contents.
  - What's sitting on my desktop?
  - Let me see what I've got in Documents.
  - Is there anything on the USB stick?
  - Run ls, hidden stuff included.
  - What else is in there?
  - Give me a rundown of the Taxes folder.
  - Which subfolders does Projects have?
  - I forget what I keep under Misc.
  - Can I get a tree view of the website folder?
  - Have a peek in Pictures and name everything.
  - I found an old memory stick. Show me what's on it, but don't open anything.
  - I've just unpacked the project and want a rundown of the top folder.
  - Hidden ones too.
  - What have I got under Receipts?
'create folder: Create a new directory.':
  words: mkdir, new, make, add, set up, start, directory, dir, subfolder, subdirectory, nest, container, place, spot, home for, somewhere to keep, structure, hierarchy, empty, named, called, labelled, inside, under, project folder
  requests:
  - Create a folder named Taxes.
  - Run mkdir projects.
  - I need somewhere to keep the wedding photos.
  - Set up a place in Documents for receipts.
  - Can each client get their own subfolder?
  - Add one called Drafts inside it.
  - There's no Invoices directory yet and there should be.
  - Give me an empty spot on the desktop labelled School.
  - New semester, so make a home for my Biology files.
  - Under Photos I'd like January, February and March.
  - Start a container for the house move paperwork.
  - Nest a 2025 inside Archive.
  - We're buying a flat. Set up a folder for the paperwork, just not on the desktop.
  - Term starts Monday and I need a directory for each class.
  - Put one called Old inside.
  - Can you make somewhere to keep my payslips?
'delete folder: Remove a directory and its contents.':
  words: rmdir, remove, erase, wipe, nuke, bin, trash, scrap, ditch, purge, zap, blow away, get rid of, chuck, directory, subfolder, tree, recursive, whole, entire, everything inside, the lot, empty folder, node_modules, build
  requests:
  - Delete the Temp folder.
  - Remove that directory.
  - Old Projects can go, along with everything inside.
  - Nuke node_modules.
  - I'm done with that course, get rid of its whole folder.
  - Can you rmdir build?
  - It's empty now, so no point keeping the folder.
  - Wipe out Backup2019 and all its subfolders.
  - Why is New Folder still there? Bin it.
  - Scrap the entire Drafts tree.
  - I made that subfolder by accident.
  - Blow away the test directory recursively.
  - That client left years ago. Wipe their whole folder, but not the Invoices one.
  - I want a clean build, so blow away the dist directory first.
  - And its parent folder.
  - Can you get rid of those empty directories?
'change directory: Change the current working directory.':
  words: cd, chdir, pushd, go to, go into, enter, navigate, switch, hop, jump, step into, head to, move into, go up, back out, parent, root, home, level, path, working folder, work from, subfolder, terminal, take me
  requests:
  - Change directory to Documents.
  - Just cd into src.
  - Go up a level.
  - Take me to my home folder.
  - Let's work out of Projects from here on.
  - Hop into the reports subfolder.
  - Can we head back to where we were before?
  - Now step inside it.
  - I'm in the wrong place, I should be in Downloads.
  - Point the terminal at /var/log.
  - Navigate over to the workspace.
  - Back out to the parent.
  - The scripts are all in tools. Hop in there but don't run anything.
  - We're finished with src, so head back up to the project root.
  - Up one more.
  - Can we work from the Reports folder now?
'get current directory: Return the path of the current working directory.':
  words: pwd, cwd, where am I, where are we, which folder, present, working directory, current path, absolute path, full path, location, here, active folder, right now, still in, landed, sitting in, lost track, shell, terminal, prompt, confirm, remind, position, whereabouts
  requests:
  - Print working directory.
  - Current path, please.
  - Which folder am I in?
  - I've lost track of where this terminal is.
  - Run pwd.
  - Where are we in the file system right now?
  - Am I still inside Projects?
  - Remind me of the full location we're working from.
  - Did that land me in the home folder?
  - What directory is the shell sitting in?
  - Before going on, confirm which folder is active.
  - Spell out the absolute path to here.
  - I've jumped around a lot. Tell me which folder this is, without moving.
  - Before we delete anything, confirm the path we're working in.
  - And where are we now?
  - What folder is this shell in?
'get file info: Return a file''s size, type, owner and timestamps.':
  words: properties, metadata, stat, details, attributes, size, how big, how large, how old, bytes, megabytes, created, modified, last edited, accessed, timestamp, date, owner, author, type, kind, mime, inspect, when was, who made
  requests:
  - Show properties of report.pdf.
  - Get file metadata.
  - How big is holiday.mp4?
  - When did I last touch the budget spreadsheet?
  - Is it under 25 megabytes?
  - What kind of thing is data.bin anyway?
  - I wonder how old this document is.
  - Who owns notes.txt?
  - Was the contract modified after Tuesday?
  - Give me the stats on that download.
  - Tell me the day thesis.docx was first made.
  - How much does that attachment weigh?
  - Email caps me at 20 MB. Check how big demo.mov is, no need to open it.
  - Tom swears he updated the rota, so tell me when it was last modified.
  - And its owner?
  - When was this document created?
'compare files: Show the differences between two files or texts.':
  words: diff, difference, differ, changes, changed, versus, against, side by side, redline, blackline, delta, mismatch, discrepancy, same, identical, match, versions, revisions, drafts, old and new, edits, tell apart, cmp, WinMerge, contrast
  requests:
  - Diff a.txt and b.txt.
  - Compare these two documents.
  - What did the lawyer change from my version?
  - Are final.docx and final2.docx actually the same?
  - Show me where the drafts disagree.
  - I can't tell these two configs apart.
  - How does it differ from yesterday's?
  - Put old and new side by side and mark the edits.
  - Did anything sneak into the revised lease?
  - Which lines are in one list but missing from the other?
  - Give me a redline against the original.
  - Check that my copy matches Tom's word for word.
  - The landlord sent the lease back. Show what changed from mine, but ignore spacing.
  - Staging works and production doesn't, so diff the two configs.
  - Now against the first draft.
  - Are these two CSVs any different?
'find duplicate files: Detect identical files in a folder or drive.':
  words: dupes, duplicates, doubles, copies, repeats, clones, twins, redundant, identical, same, twice, more than once, doubled up, dedupe, deduplicate, alike, matching, spot, detect, flag, reimported, photos, songs, fdupes, wasted space
  requests:
  - Find duplicate files.
  - Scan Pictures for duplicates.
  - I think I imported the same photos twice.
  - Which songs do I have more than once?
  - Downloads is full of repeats, point them out.
  - Any dupes on that drive?
  - How many redundant copies are hiding in Documents?
  - The same PDFs seem to be saved all over the place.
  - Spot the doubles in my video library.
  - Am I storing anything two or three times over?
  - Merging those backups left clones everywhere, round them up.
  - Flag pictures that are exactly alike.
  - I synced my phone twice by mistake. Flag the repeated photos, but don't delete them.
  - After combining two laptops I suspect half my music is doubled, so have a look.
  - Check Videos for dupes too.
  - Do I have the same PDFs saved twice?
'organize files: Sort files into subfolders by type, date or rule.':
  words: organise, sort, tidy, arrange, group, categorise, classify, declutter, straighten out, neaten, separate, shelve, order, mess, clutter, chaos, shambles, jumble, by type, by date, by year, by extension, subfolders, Downloads, desktop
  requests:
  - Organize my Downloads.
  - Sort these files by type.
  - My desktop is a complete mess.
  - Group the photos by year and month.
  - Can you tidy that folder up?
  - Pictures with pictures, documents with documents, please.
  - Bring some order to ten years of paperwork files.
  - Everything's dumped in one place and needs categories.
  - Arrange the invoices so each client's are together.
  - Declutter Documents without throwing anything away.
  - I'd love my mp3s shelved by artist.
  - Separate that pile according to extension.
  - My Downloads is a shambles. Group it by type, but don't throw anything out.
  - The accountant's coming, so arrange the receipts into monthly folders.
  - By year instead.
  - Could you tidy up my desktop?
'restore deleted file: Recover a file from the trash or recycle bin.':
  words: recover, undelete, retrieve, rescue, salvage, resurrect, undo, get back, bring back, put back, fish out, reinstate, accidentally, by mistake, oops, didn't mean to, erased, binned, trashed, wiped, gone, recycle bin, trash, recently deleted, Recuva
  requests:
  - Restore essay.docx from the trash.
  - Recover my deleted file.
  - Oops, I didn't mean to bin that.
  - Can I get back the photos I threw out yesterday?
  - Fish the invoice out of the recycle bin.
  - My kid erased my presentation, help!
  - Undelete notes.txt.
  - Turns out I still need the spreadsheet I tossed.
  - Bring it back to where it was before I trashed it.
  - Is there any rescuing the folder I just wiped?
  - I removed the wrong draft by accident.
  - Resurrect that recording, I scrapped it too soon.
  - I got carried away cleaning. Bring back thesis.docx, but none of the rest.
  - The cat walked on the keyboard and my invoice ended up in the bin, so fish it out.
  - The photo too.
  - Is there any way to get back what I just trashed?
'empty trash: Permanently remove all items in the recycle bin.':
  words: recycle bin, bin, wastebasket, rubbish, garbage, recycling, trash can, dustbin, purge, flush, clear, dump, take out, shred, permanently, for good, forever, discarded, binned, deleted items, recently deleted, full, overflowing, thrown away, all of it
  requests:
  - Empty the trash.
  - Clear the recycle bin.
  - The wastebasket is overflowing.
  - Everything I've binned can go for good.
  - Take out the garbage on this Mac.
  - Can you purge the stuff I already threw away?
  - I won't want any of those discarded items back, flush them.
  - There's nine gigs sitting in the bin, dump it.
  - Make sure nothing is left in Trash.
  - Finish off what's waiting in recently deleted.
  - Why is the bin icon still full? Sort that out.
  - Shred the recycling, all of it.
  - I've checked and nothing in there matters. Dump the bin, no need to ask again.
  - I'm handing this laptop over tomorrow, so flush the deleted items for good.
  - Now clear the bin.
  - Can you take out the trash on here?
'set file permissions: Change who can read, write or execute a file.':
  words: chmod, chown, icacls, ACL, access, rights, privileges, read-only, writable, executable, 755, 644, owner, group, grant, revoke, allow, deny, restrict, permission denied, write-protect, lock down, mode, only me, who can edit
  requests:
  - Run chmod 644 on index.html.
  - Set permissions to read-only.
  - Make deploy.sh executable.
  - Other accounts on this PC shouldn't see my diary folder.
  - It says permission denied when I run my script.
  - Let the staff group edit that directory.
  - Can you stop anyone modifying the master spreadsheet?
  - Only the owner should have access to it.
  - My own document won't let me write to it.
  - Everyone may look at rota.txt but nobody may change it.
  - Take away the guest user's rights on Photos.
  - Those access bits are too loose, tighten them.
  - People keep altering the price list. Make it read-only, but not for me.
  - My new script won't run, so give it execute rights.
  - Same mode on the others.
  - Can you limit that folder to my account?
'encrypt file: Protect a file or document with a password.':
  words: password, protect, passphrase, lock, secure, scramble, cipher, seal, safeguard, PIN, key, AES, GPG, PGP, BitLocker, VeraCrypt, vault, confidential, sensitive, private, secret, unreadable, prying eyes, snoopers, password-protect
  requests:
  - Encrypt taxes.pdf.
  - Password-protect this file.
  - Nobody should get into my diary without a code.
  - Lock the payslip before I send it.
  - Can you scramble the client list with AES?
  - If this stick gets lost, the records must be unreadable.
  - Put a passphrase on it.
  - My medical results need securing from prying eyes.
  - Have the spreadsheet ask for a secret word when opened.
  - That contract is confidential, seal it with a key.
  - HR wants the attachment ciphered.
  - Keep snoopers out of journal.docx with a PIN.
  - I'm emailing my tax forms. Put a password on them, but don't use my birthday.
  - We share this computer, so lock my journal with a passphrase.
  - Protect the other one too.
  - Can this spreadsheet be secured with a key?
'decrypt file: Unlock an encrypted file using its password or key.':
  words: unlock, unscramble, decipher, decode, unprotect, unseal, remove password, strip password, take off protection, passphrase, private key, PIN, code, locked, secured, protected, encrypted, readable, plaintext, gpg, pgp, enc, AES, payslip, bank statement
  requests:
  - Decrypt secrets.gpg.
  - Remove this PDF's password.
  - The bank statement is locked, the code is my birthday.
  - I'm tired of typing the passphrase for my payslip.
  - Can you unscramble it with my key?
  - Turn notes.enc back into something readable.
  - Take the protection off, I have the PIN.
  - My accountant sent a secured file and texted me the code.
  - I need an unlocked version of that contract.
  - Use sunflower42 to get into my diary.
  - Reverse the cipher I put on the records.
  - This document shouldn't prompt for a secret any more.
  - Payroll sent a locked PDF and the code is 4471. Unlock it, but keep the original.
  - I need my old notes again, so unscramble notes.gpg with my key.
  - Same passphrase for this one.
  - Can you take the password off my statement?
'compress files: Pack files or folders into a zip or tar archive.':
  words: zip, zip up, archive, tar, tarball, gzip, 7z, rar, bundle, pack, package, wrap up, roll up, squash, squeeze, WinZip, WinRAR, 7-Zip, tgz, bz2, single attachment, one upload, zipped, folder, for emailing
  requests:
  - Zip the Photos folder.
  - Compress these files.
  - Bundle the invoices into a single attachment.
  - Can you make a tarball of the project?
  - The portal takes one upload and I have thirty files.
  - Pack it all up as a 7z.
  - Squash the old logs into an archive.
  - My teacher wants the homework handed in zipped.
  - Wrap that folder up so I can email it.
  - Gzip dump.sql for me.
  - I'd like these documents in one small package.
  - Roll last year's reports into reports.zip.
  - The tutor wants a single upload. Zip the coursework, but leave out the videos.
  - Those logs are rarely needed, so roll them into a tarball.
  - Make it a 7z instead.
  - Can you bundle these into one archive?
'extract archive: Unpack a zip, rar or tar archive to a folder.':
  words: unzip, unpack, untar, unrar, decompress, uncompress, expand, gunzip, unbundle, unwrap, open up, get out, pull out, inside, zip, rar, 7z, tar, tgz, tarball, WinRAR, 7-Zip, zipped, compressed, extract here
  requests:
  - Unzip photos.zip.
  - Extract this archive.
  - Someone sent me a rar and I need what's inside.
  - Get the fonts out of that download.
  - Untar the release into opt.
  - What do I do with a 7z? I just want the pictures.
  - Expand it onto the desktop.
  - The course materials came all bundled up, unbundle them.
  - Can you decompress logs.gz?
  - Turn my Google Takeout zip into normal folders.
  - Pull just the spreadsheet from the zipped attachment.
  - Crack open mods.zip and spill it into Games.
  - The photographer sent a huge zip. Unpack it into Wedding, but don't overwrite anything.
  - I downloaded a mod as a rar and need the files out of it.
  - Unzip the second one too.
  - How do I get at what's in this tar.gz?
'back up files: Create a backup of folders or the whole computer.':
  words: backup, safety copy, snapshot, safeguard, preserve, mirror, sync, image, Time Machine, File History, Backblaze, rsync, external drive, NAS, incremental, full, nightly, restore point, in case, lose everything, dying drive, crash, keep safe, insurance, before upgrading
  requests:
  - Back up my Documents.
  - Run a backup now.
  - I'd be devastated to lose these photos if the disk died.
  - Kick off Time Machine.
  - The laptop goes for repair tomorrow, safeguard everything.
  - Can you snapshot my data onto the external drive?
  - Keep a safety copy of my work every night.
  - I want something to fall back on before upgrading.
  - It's been months since my stuff was protected against a crash.
  - Make sure my thesis survives a stolen laptop.
  - Take an image of the whole system.
  - Do an incremental one to the NAS.
  - The laptop goes in for repair tomorrow. Back up everything except Downloads.
  - My drive is clicking and I'd hate to lose the baby photos, so get them somewhere safe.
  - Include Music this time.
  - Can you run Time Machine now?
'download file: Download a file from a URL to the computer.':
  words: fetch, grab, get, pull down, save, snag, nab, retrieve, wget, curl, URL, link, from the web, from the site, locally, offline, onto my laptop, to disk, installer, dataset, pdf, iso, zip, attachment, Downloads
  requests:
  - Download this PDF.
  - Download the file at that URL.
  - Grab the installer from this link.
  - I want that manual on my hard drive.
  - Can you fetch the dataset and keep it locally?
  - Pull the slides down from Dropbox.
  - Get it onto my laptop for the flight.
  - Just wget the ISO.
  - Here's the link to the tickets, save them for me.
  - I need an offline copy of that mp3.
  - Snag the picture at this address.
  - Bring the brochure from their site into my Downloads.
  - I'll have no signal on the train. Grab the PDF at this link, but don't open it.
  - Our teacher posted the dataset online and I need it on my laptop.
  - Get the next link too.
  - Can you save that ISO from the site?
'upload file: Upload a local file to cloud storage or a server.':
  words: send up, push, put online, post, transfer, submit, sync, host, cloud, Google Drive, Dropbox, OneDrive, iCloud, Box, S3, bucket, FTP, SFTP, scp, server, portal, remote, SharePoint, local file, stick on
  requests:
  - Upload report.pdf.
  - Upload these to Google Drive.
  - Put the holiday pictures in Dropbox.
  - I want my notes in the cloud.
  - Can you push the video up to OneDrive?
  - Get it off my laptop and onto the server.
  - The slides need to be on SharePoint by noon.
  - Send index.html over FTP.
  - This only exists locally and should be online.
  - Stick my CV in iCloud.
  - Throw that recording into our storage bucket.
  - Load the scans onto the team drive.
  - I want the slides on my tablet later. Put them in Dropbox, but not the public folder.
  - The site's ready, so push index.html up to the server.
  - That one to Drive as well.
  - Could you get this video into OneDrive?
'share file: Give other people access to a file or create a sharing link.':
  words: link, invite, give access, let see, collaborate, collaborator, viewer, editor, commenter, view only, anyone with the link, shareable, public, send, pass along, circulate, loop in, team, colleague, AirDrop, WeTransfer, Google Drive, Dropbox, expiry, grant
  requests:
  - Share this document with Anna.
  - Create a sharing link.
  - Let my brother see the holiday album.
  - Priya says she can't get into the budget sheet.
  - Can the whole team comment on it?
  - I need a URL people can use to view my slides.
  - Invite Tom as an editor.
  - Give the accountant access to Receipts.
  - Anyone with the link should be able to read that.
  - My classmates want to work on the essay with me.
  - AirDrop the PDF to Jo.
  - Loop Marcus in on the proposal doc, view only.
  - Nina's reviewing the budget. Let her see it, but not edit.
  - The family keeps asking for the album, so get me a link to pass round.
  - Add Raj as an editor.
  - Can my team have access to this doc?
'open file: Open a file in its default or a chosen application.':
  words: launch, bring up, pull up, load, view, show, double-click, pop open, fire up, reopen, open with, default app, in Word, in Excel, Preview, Acrobat, Photoshop, Notepad, VS Code, document, spreadsheet, pdf, slides, on screen, work on
  requests:
  - Open budget.xlsx.
  - Open this file in Word.
  - Bring up my CV so I can work on it.
  - Let me look at that photo in Preview.
  - Get the slides on screen.
  - Can you load logo.psd into Photoshop?
  - I want to carry on with chapter3.docx.
  - Double-click it for me.
  - Pop the lease up in Acrobat.
  - Time to edit notes.txt in Notepad.
  - Throw the PDF I just got into a viewer.
  - I'd like the timesheet in front of me in Excel.
  - I need to tweak some figures. Bring up budget.xlsx in Excel, not Numbers.
  - The call's starting, so get the agenda document on screen.
  - In Preview instead.
  - Can you pull up my CV in Word?
'check disk space: Report used and free storage on a drive.':
  words: storage, free, room, capacity, used, left, remaining, available, full, how much, gigs, gigabytes, terabytes, hard drive, SSD, C drive, partition, volume, df, du, usage, running low, will it fit, enough, quota
  requests:
  - Check disk space.
  - Show storage usage.
  - How full is my C drive?
  - Do I have room for an 80 gig game?
  - What's eating all my gigabytes?
  - Is the SSD nearly at capacity?
  - How much is left on the USB stick?
  - Will those videos fit on this laptop?
  - Run df for me.
  - I wonder which folders take up the most room.
  - Am I about to run out of places to save things?
  - And how much is free on the external one?
  - The game needs 90 gigs. See if I've got room, but don't delete anything.
  - I keep getting low storage warnings and want to know what's left.
  - And on D?
  - How full is my SSD?
'clean up disk: Free storage by clearing temporary files and system junk.':
  words: free up, reclaim, make room, clear out, junk, temp, temporary, cache, cruft, crud, gunk, bloat, leftovers, old logs, update files, purge, sweep, spring clean, CCleaner, CleanMyMac, Storage Sense, out of space, disk full, optimise, recover space
  requests:
  - Run disk cleanup.
  - Clear temporary files.
  - My drive is full, get rid of the junk.
  - Can you win me back a few gigs?
  - Sweep out leftovers from old updates.
  - I need room, but don't touch my personal stuff.
  - Give this laptop a spring clean.
  - Purge the system caches and stale logs.
  - Make that low storage warning go away.
  - Years of cruft have piled up on this PC.
  - Reclaim whatever Windows is wasting.
  - Do what CCleaner does.
  - The update won't fit. Clear out the system junk, but leave my documents alone.
  - This PC hasn't had a spring clean in years, so sweep up the temp files.
  - Old update leftovers too.
  - Can you win me back a few gigs?
'eject drive: Safely unmount a removable drive or disc.':
  words: unmount, umount, dismount, safely remove, unplug, detach, disconnect, pull out, yank, release, pop out, spit out, USB, thumb drive, flash drive, memory stick, pen drive, SD card, external, DVD, CD, disc, tray, dmg, safe to remove
  requests:
  - Eject the USB drive.
  - Unmount the SD card.
  - I want to pull the stick out safely.
  - Spit out the DVD.
  - Get the external disk ready to unplug.
  - I'm done with the thumb drive.
  - Can you release my Kindle so I can disconnect it?
  - Detach it without corrupting anything.
  - The memory card needs to go back in my camera now.
  - Pop the CD tray.
  - Let go of drive E.
  - Do the safely remove hardware thing.
  - I'm off to the print shop. Release the USB stick, but not the backup drive.
  - The photos have finished copying and I want to pull the SD card out safely.
  - The DVD too.
  - Can you unmount my external disk?
'open application: Launch a program on the computer.':
  words: launch, start, run, fire up, boot up, load, bring up, pull up, spin up, get going, app, program, software, Chrome, Word, Excel, Spotify, Slack, Zoom, Teams, Outlook, Photoshop, calculator, Notepad, Steam
  requests:
  - Open Spotify.
  - Launch the calculator app.
  - Fire up Photoshop.
  - I need Excel running.
  - Can you get Zoom going?
  - Time for some Minecraft.
  - Give me a terminal.
  - Boot up Steam, would you?
  - Outlook isn't on yet and I need it.
  - Start it now that it's installed.
  - Let's hop on Discord.
  - I feel like doodling in Paint.
  - Standup is in two minutes. Fire up Teams, but don't join anything.
  - I fancy a game after that day, so get Steam going.
  - And Spotify.
  - Could you start the calculator?
'close application: Quit a running program or close its window.':
  words: quit, exit, shut, leave, end, dismiss, close down, get out of, done with, finished with, turn off, x out, alt f4, command q, app, program, window, all apps, gracefully, Word, Chrome, Slack, Zoom, Spotify, Outlook
  requests:
  - Close Word.
  - Quit Spotify.
  - I'm finished with Excel.
  - Can you get me out of Teams?
  - Shut Slack, the workday's over.
  - No need for Photoshop to stay running.
  - Exit it, please.
  - That's enough Steam for tonight.
  - Hit the X on this window.
  - Wrap up all my programs except Chrome.
  - Turn Outlook off for now.
  - Dismiss the calculator, I've got my answer.
  - I'm clocking off. Quit Slack and Outlook, but leave the music on.
  - The meeting ended ages ago and Zoom's still up, so shut it.
  - Word as well.
  - Would you exit Photoshop for me?
'kill process: Forcefully terminate a process by name or ID.':
  words: force quit, terminate, end task, abort, stop, nuke, zap, taskkill, pkill, sigkill, PID, frozen, hung, stuck, locked up, unresponsive, not responding, crashed, beachball, spinning wheel, runaway, zombie, won't close, forcibly, Task Manager
  requests:
  - Kill process 4312.
  - Force quit Chrome.
  - Excel is frozen and won't respond to anything.
  - End task on Teams.
  - That Python script is stuck in a loop, stop it dead.
  - Photoshop has had the spinning beachball for ten minutes.
  - Can you pull the plug on that hung program?
  - It refuses to exit, so make it.
  - Send SIGTERM to my node server.
  - Zoom locked up and the X does nothing.
  - Put that runaway task out of its misery.
  - Abort the updater hanging in the background.
  - Excel has been frozen for ten minutes. Force it to quit, but don't reboot.
  - A runaway script is eating my machine, so terminate PID 4820.
  - Still hung, force it.
  - Can you end that unresponsive task?
'list processes: List running programs and background processes.':
  words: running, active, tasks, background, ps, top, htop, tasklist, Task Manager, Activity Monitor, PID, daemons, services, programs, apps, jobs, what's running, what's open, still going, which, show, culprit, hogging, alive, threads
  requests:
  - List running processes.
  - Show active apps.
  - What's going on in the background?
  - Is Dropbox still running?
  - Which programs have I left open?
  - Give me the Task Manager view.
  - What's the PID for Firefox?
  - I suspect Zoom never really exited, can you check?
  - How many Chrome instances are alive?
  - Run ps and tell me what's there.
  - Did it actually start up?
  - Name every task this machine is busy with.
  - Something's busy in the background. Show what's running, but don't stop anything.
  - I started a render earlier and want to see if it's still among the tasks.
  - Just the Python ones.
  - Which programs are active right now?
'install software: Install an application or package.':
  words: set up, get, add, put on, load, grab, app, program, package, installer, reinstall, brew, apt, winget, choco, pip, npm, App Store, Microsoft Store, exe, msi, dmg, not installed, VLC, Firefox, driver
  requests:
  - Install VLC.
  - Install the requests package.
  - I don't have Zoom on this laptop yet.
  - Can you set me up with Firefox?
  - Get Slack onto this machine.
  - My class requires Python and it's missing.
  - Add GIMP from the app store.
  - Grab ffmpeg with Homebrew.
  - That app sounds good, put it on my PC.
  - New computer, and I need Office on it.
  - It says git not found, fix that.
  - I'd like to try Blender, make it available here.
  - This laptop is brand new. Put Firefox on it, but no bundled extras.
  - My course uses Python and I haven't got it, so set it up.
  - VLC too.
  - Can you get Zoom onto this machine?
'uninstall software: Remove an installed application.':
  words: remove, delete app, get rid of, take off, ditch, purge, strip out, dump, bin, deinstall, bloatware, crapware, trial, toolbar, preinstalled, never use, unwanted, program, package, game, McAfee, Norton, add or remove programs, apt remove, completely
  requests:
  - Uninstall Skype.
  - Remove this program.
  - I never use McAfee, take it off.
  - Get Candy Crush off my PC.
  - Can you strip out the bloatware apps?
  - The trial ended so I don't want Photoshop any more.
  - Ditch iTunes completely.
  - I regret adding that game, lose it.
  - Purge the old Java package.
  - We switched to Teams, so Zoom needn't be on here.
  - Some toolbar app snuck on and I want it gone.
  - Delete Fortnite from this computer.
  - I never play Fortnite now. Take it off this PC, but keep my saves.
  - McAfee came preinstalled and nags daily, so get rid of it.
  - Skype can go too.
  - How about removing that trial program?
'update software: Check for and apply system or application updates.':
  words: upgrade, patch, latest, newest, version, up to date, outdated, out of date, old, current, refresh, bump, security fix, hotfix, release, pending, Windows Update, macOS, drivers, firmware, apt upgrade, brew upgrade, apps, available, check for
  requests:
  - Update Chrome.
  - Check for system updates.
  - Am I on the latest macOS?
  - Zoom says my version is too old.
  - Apply the pending security patches.
  - Can you bring all my apps up to date?
  - My graphics driver is ancient.
  - Bump it to the newest release.
  - Windows keeps nagging about an upgrade, go ahead.
  - Is there a newer Firefox I should be running?
  - I haven't patched this laptop in months.
  - Get me the current build of VS Code.
  - I've ignored the nagging for weeks. Apply the patches, but don't restart yet.
  - Zoom says my version is too old, so bring it up to date.
  - Graphics drivers too.
  - Is there a newer macOS waiting?
'switch window: Bring an open window or application to the foreground.':
  words: focus, foreground, front, bring forward, alt tab, command tab, flip to, jump to, go back to, swap, toggle, activate, raise, surface, on top, behind, buried, hidden, other window, previous, already open, over to, browser, editor, cycle
  requests:
  - Switch to Chrome.
  - Focus the Word window.
  - Flip back to my spreadsheet.
  - Slack is buried behind everything.
  - Alt-tab for me.
  - Can you put the Zoom call on top?
  - Return to the app I was just using.
  - Bring it to the front.
  - I lost the terminal under all these windows.
  - Jump over to Outlook, it's already running.
  - Make Photoshop the active one.
  - Surface the calculator again.
  - My spreadsheet's buried under everything. Bring it forward without closing the rest.
  - Someone just pinged me, so flip over to Slack.
  - Back to the browser.
  - Can you put the Zoom window in front?
'minimize window: Hide a window to the taskbar or dock.':
  words: minimise, hide, tuck away, stash, collapse, shrink down, put away, send down, out of sight, out of the way, taskbar, dock, tray, show desktop, clear screen, iconify, keep running, without closing, all windows, conceal, boss key, background, lower, park, off screen
  requests:
  - Minimize this window.
  - Minimize everything.
  - Get Spotify out of the way but keep it running.
  - Tuck Chrome into the dock.
  - I just want to see my desktop.
  - Quick, hide this, someone's coming.
  - Can you send it down to the taskbar?
  - Put Outlook out of sight for now.
  - Collapse Slack without quitting.
  - Word is covering my icons, stow it.
  - Park that window for later.
  - Drop the game to the tray.
  - My partner's coming and it's a surprise. Hide this window, but don't close it.
  - I need to see the desktop, so tuck everything into the taskbar.
  - That one down too.
  - Can you get Spotify out of the way?
'resize window: Maximize, resize, snap or reposition a window.':
  words: maximize, maximise, full screen, snap, tile, split screen, side by side, left half, right half, corner, bigger, smaller, wider, narrower, taller, stretch, shrink, reposition, centre, arrange, second monitor, other display, fill, restore down, layout
  requests:
  - Maximize this window.
  - Resize Chrome to 1280 by 720.
  - Put Word and Safari side by side.
  - Have Excel fill the whole screen.
  - Snap it to the left half.
  - Can you throw Slack onto my second monitor?
  - The terminal is too cramped, stretch it out.
  - Tile my four apps evenly.
  - Go fullscreen.
  - Zoom only needs a small corner of the display.
  - Centre that window and make it narrower.
  - I'd like the browser on the right and notes on the left.
  - I'm copying figures across. Snap Excel left and Chrome right, no overlap.
  - This window's too cramped to work in, so fill the screen with it.
  - A bit narrower.
  - Could that go on my second monitor?
'shut down computer: Power off the computer.':
  words: shutdown, power off, power down, turn off, switch off, halt, close down, kill the power, poweroff, fully off, completely, PC, laptop, Mac, machine, desktop, rig, done for the day, call it a night, log off for good, heading home, bedtime, unplug, in an hour, knock off
  requests:
  - Shut down.
  - Power off the PC.
  - I'm done for today, turn this thing off.
  - Switch the laptop off completely.
  - Can the machine go off in an hour?
  - There's a storm coming and I need to unplug the desktop.
  - Kill the power once that finishes.
  - I'm away for two weeks, so the Mac shouldn't stay on.
  - Halt the system.
  - Time to close up shop, computer off.
  - Not standby, I want it fully off.
  - Don't leave the PC running overnight.
  - I'm away all week. Turn the PC fully off, not just to sleep.
  - There's a storm coming, so power the desktop down.
  - Okay, switch it off now.
  - Can the laptop turn itself off in an hour?
'restart computer: Reboot the operating system.':
  words: reboot, power cycle, off and on, bounce, reset, boot again, start again, cycle, fresh start, soft reset, reload, kick, safe mode, finish update, required, pending, acting up, glitchy, sluggish, playing up, PC, laptop, Mac, machine, Windows
  requests:
  - Restart the computer.
  - Reboot now.
  - Turn it off and on again.
  - IT told me to power cycle my laptop.
  - Can you bounce the machine?
  - Everything's glitchy, let's have a fresh boot.
  - The installer needs Windows to start over to finish.
  - Bring the PC back up in safe mode.
  - This Mac has been on for weeks and needs a fresh start.
  - Take the system down and straight back up.
  - Those changes only apply after booting again, go ahead.
  - Cycle the desktop in five minutes.
  - Everything's glitchy today. Reboot, but not until the download ends.
  - The installer says it needs a fresh boot, so go ahead.
  - Bounce it once more.
  - Could you turn the laptop off and on again?
'sleep computer: Put the computer into sleep or hibernation.':
  words: suspend, hibernate, standby, nap, doze, snooze, rest, idle, low power, power saving, sleep mode, pause, keep session, resume later, pick up later, leave open, lid, lunch, break, back soon, overnight, laptop, PC, Mac, dormant
  requests:
  - Sleep the computer.
  - Hibernate now.
  - Let the laptop nap while I eat.
  - Go into standby.
  - Suspend the machine but keep my work as it is.
  - Can the PC doze until I'm back?
  - Act as if I'd closed the lid.
  - Give the Mac a rest without turning it off.
  - I'll resume in an hour, so power down lightly.
  - Have it snooze after this episode.
  - Send the desktop to bed, I want everything there tomorrow.
  - Pause the whole system while I commute.
  - I'm popping out for lunch. Put it on standby, don't shut it down.
  - I want all this open tomorrow, so hibernate the laptop.
  - Let it nap now.
  - Can you suspend the PC for a while?
'lock screen: Lock the session so a password is needed to return.':
  words: lock, secure, lock up, workstation, session, stepping away, away from desk, AFK, brb, win L, login screen, require password, PIN, privacy, nosy, snoop, coworkers, kids, keep out, unattended, coffee, loo, bathroom, screensaver, computer
  requests:
  - Lock my screen.
  - Lock the computer.
  - I'm stepping away, keep people off this.
  - Secure my workstation while I grab coffee.
  - Don't let the kids use the laptop while I'm out.
  - Throw up the login screen.
  - Can you make it ask for my PIN right now?
  - Hit Windows L.
  - My colleagues prank unattended desktops and I'm off to lunch.
  - Nobody should touch my session until I return.
  - Leaving my Mac on the library table, guard it.
  - Stay signed in but block access to the desktop.
  - I'm grabbing a coffee. Lock the PC, but don't sign me out.
  - The kids are circling my desk, so put it behind the login screen.
  - Lock it again.
  - Can you secure my session while I'm away?
'get system info: Return hardware specifications and operating system version.':
  words: specs, specifications, hardware, model, processor, CPU, cores, RAM installed, graphics card, GPU, motherboard, serial number, OS, version, build, kernel, architecture, 64-bit, uname, hostname, about this Mac, chip, which Windows, what kind, requirements
  requests:
  - Show system information.
  - List my computer's specs.
  - Which Windows am I on?
  - How much RAM does this thing have?
  - Is my Mac Intel or Apple silicon?
  - Support is asking for my model and serial number.
  - What graphics card is in here?
  - I don't know whether it's 32 or 64 bit.
  - Tell me what's under the hood.
  - How many cores have I got?
  - What's this machine's hostname?
  - I'm selling the laptop and need its technical details.
  - Support wants my model and OS version. Look them up, skip the serial.
  - I'm selling this laptop and need its specs for the listing.
  - And the graphics card?
  - Is this machine 64-bit?
'get resource usage: Report current CPU, memory and GPU load.':
  words: CPU, memory, RAM, GPU, VRAM, load, utilisation, usage, percent, performance, busy, maxed out, pegged, strain, slow, laggy, sluggish, crawling, fan, hot, swap, free memory, monitor, load average, how hard
  requests:
  - Show CPU usage.
  - Check memory usage.
  - Why is my laptop crawling?
  - The fans are screaming, how hard is it working?
  - Am I maxing out my RAM?
  - What's hogging the processor?
  - How busy is the graphics card right now?
  - Everything lags, is the machine overloaded?
  - Give me live performance numbers.
  - Is it running hot under this load?
  - How much headroom is left with Chrome going?
  - Tell me the load average.
  - The fans are roaring. Check the CPU load, but don't kill anything.
  - I'm about to start a render and want to know how much RAM is free.
  - And the GPU?
  - Is my memory maxed out?
'get battery status: Report battery level, health and charging state.':
  words: charge, charging, percent, level, juice, power left, remaining, time left, how long, last, health, cycles, capacity, wear, draining, dying, flat, dead, low, plugged in, charger, unplugged, mains, full, laptop
  requests:
  - Battery level?
  - Show battery status.
  - How much juice is left?
  - Will the laptop last through my meeting?
  - Is it actually charging?
  - Do I need to go find the power cable?
  - How long until this thing dies?
  - What percent am I on?
  - I plugged in an hour ago, am I full yet?
  - It drains so fast, how worn is the cell?
  - Can I get through a film unplugged?
  - Tell me my MacBook's cycle count.
  - I left the charger at home. Tell me how much juice is left, just the percentage.
  - This laptop dies so fast lately that I'd like to see its battery health.
  - Is it charging now?
  - Will the charge last a two hour flight?
'set volume: Adjust or mute the system sound level.':
  words: sound, audio, louder, quieter, softer, mute, unmute, silence, turn up, turn down, crank, pump up, blast, hush, shush, lower, raise, max, speakers, headphones, too loud, can't hear, deafening, notch, percent
  requests:
  - Volume to 40.
  - Mute the sound.
  - I can barely hear this.
  - Way too loud!
  - Crank the speakers up.
  - The baby's asleep, keep it down.
  - Can you make it a touch quieter?
  - Silence the laptop, I'm in the library.
  - Give me my audio back.
  - My ears hurt with these headphones, ease off.
  - Full blast, please.
  - Take that down a couple of notches.
  - The baby just dropped off. Turn the sound down, but don't mute it.
  - I can barely hear over the dishwasher, so crank it up.
  - A notch louder.
  - Can you silence the speakers?
'set brightness: Adjust the display brightness.':
  words: dim, dimmer, brighten, brighter, darker, darken, backlight, screen, display, monitor, glare, blinding, too bright, too dark, squinting, eyes hurt, eye strain, sunlight, turn down, turn up, lower, raise, nits, percent, can't see
  requests:
  - Brightness to 70 percent.
  - Dim the screen.
  - This monitor is blinding me.
  - I can't see the display out in the sun.
  - Can you lighten the screen a bit?
  - It's glaring in this dark room.
  - Turn the backlight all the way up.
  - My eyes hurt, tone the display down.
  - Everything looks so murky on this laptop.
  - A little dimmer than that.
  - Lower the glow so my partner can sleep.
  - The panel needs more light.
  - I'm working in bed. Dim the screen, but not all the way.
  - It's so sunny out here that I need the display at full.
  - Slightly dimmer.
  - Could the monitor be less blinding?
'change wallpaper: Set the desktop background image.':
  words: background, desktop picture, backdrop, desktop image, lock screen picture, behind icons, home screen, set as, swap, use, put, new look, bored of, scenery, landscape, photo, solid colour, slideshow, rotate, tile, stretch, personalise, default, festive, aesthetic
  requests:
  - Change my wallpaper.
  - Set beach.jpg as the background.
  - I'm bored of the picture behind my icons.
  - Put the dog photo on my home screen.
  - Can my desktop be plain black?
  - I'd love to see that shot every time I log in.
  - Give the desktop an autumn scene.
  - Swap the default mountains for something fun.
  - Use it as my backdrop on both monitors.
  - My desktop picture isn't suitable for work.
  - Rotate holiday snaps behind my windows.
  - Go back to the old desktop image.
  - I love this beach shot. Put it on my desktop background, but don't stretch it.
  - I'm sharing my screen with clients, so swap the backdrop for plain grey.
  - Use the mountain one instead.
  - Can my dog be the desktop picture?
'change system setting: Change a preference such as theme, language or resolution.':
  words: preferences, settings, control panel, configure, toggle, enable, disable, turn on, turn off, dark mode, light mode, theme, language, resolution, scaling, text size, keyboard layout, time zone, night light, notifications, do not disturb, mouse speed, default browser, accessibility, timeout
  requests:
  - Enable dark mode.
  - Set resolution to 1920x1080.
  - The menus are too tiny to read.
  - I want Windows in Spanish.
  - Can Firefox be my default browser?
  - My keyboard types American and I need UK layout.
  - The mouse pointer moves too slowly.
  - Stop the display timing out so quickly.
  - Put it back to the light theme.
  - I prefer a 24 hour clock in the taskbar.
  - Scrolling goes the wrong way on this trackpad.
  - Keep Teams from starting at login.
  - I work late a lot. Switch to dark mode, but leave the text size alone.
  - I've moved to Berlin and need the German keyboard layout.
  - Back to the light theme.
  - Can you bump the resolution to 1440p?
'connect wifi: Turn Wi-Fi on or off or join a wireless network.':
  words: wi-fi, wireless, network, SSID, hotspot, router, WLAN, join, hop on, get online, internet, reconnect, disconnect, forget, switch network, turn on, turn off, guest, password, 5GHz, tether, offline, no connection, cafe, hotel
  requests:
  - Connect to Wi-Fi.
  - Turn off wifi.
  - Get me online at this cafe.
  - Hop on my phone's hotspot.
  - Join HomeNet, the password is on the fridge note I sent.
  - Can you switch to the 5 GHz one?
  - I'm on the guest network and want the office one.
  - The laptop dropped off the router, get it back on.
  - Use the hotel's internet.
  - Disable wireless, I've plugged in a cable.
  - Try that network again.
  - I just got to campus and need eduroam.
  - I've just checked in. Join the hotel network, not the open one.
  - The router's down, so hop onto my phone's hotspot.
  - Try the 5GHz one.
  - Can you get me on the office wireless?
'pair bluetooth device: Pair, connect or disconnect a Bluetooth device.':
  words: connect, link, hook up, sync, unpair, disconnect, reconnect, forget, discoverable, wireless, BT, AirPods, earbuds, headphones, headset, speaker, soundbar, mouse, keyboard, trackpad, controller, gamepad, Bose, JBL, pairing mode
  requests:
  - Pair my headphones.
  - Turn on Bluetooth.
  - Hook up my AirPods.
  - I bought a wireless mouse, get it talking to the laptop.
  - Can you link the JBL speaker?
  - My earbuds are blinking blue and waiting.
  - Drop the headset so my phone can have it.
  - Add the Xbox controller wirelessly.
  - The Magic Keyboard isn't attached any more.
  - Forget that old speaker.
  - It's discoverable now, try again.
  - I'd like to use my Bose cans with this PC.
  - I've a call in five. Hook up my AirPods, not the speaker.
  - I bought a wireless mouse and it's blinking, so link it to the laptop.
  - Now the keyboard.
  - Can you disconnect my headphones?
'run shell command: Execute a command or script in the terminal.':
  words: execute, terminal, bash, zsh, sh, PowerShell, cmd, command line, command prompt, console, CLI, script, batch, one-liner, invoke, kick off, fire off, exec, sudo, make, git, npm, python, output, arguments
  requests:
  - Run this command.
  - Execute build.sh.
  - Type npm start in the terminal.
  - Can you try that one-liner in PowerShell?
  - Kick off my Python script.
  - See what make test gives.
  - Feed this to bash and show the output.
  - Do it again with the verbose flag.
  - The guide says to enter ipconfig at the prompt.
  - Fire off the batch file.
  - What does whoami return in the console?
  - I'm scared of the command line, enter this for me.
  - I've fixed the typo. Run make test in the terminal, but not with sudo.
  - The report's due, so kick off build_report.sh and show the output.
  - Again with the verbose flag.
  - Can you execute this in PowerShell?
'scan for viruses: Scan files or the system for malware.':
  words: malware, antivirus, spyware, adware, ransomware, trojan, worm, keylogger, rootkit, infected, infection, threat, dodgy, sketchy, suspicious, hacked, pop-ups, Defender, Malwarebytes, ClamAV, quarantine, quick scan, full scan, safe, security check
  requests:
  - Run a virus scan.
  - Check this file for malware.
  - I clicked a dodgy link and now I'm worried.
  - Is that attachment safe?
  - Weird pop-ups keep appearing on my PC.
  - Could there be spyware on this laptop?
  - Have Defender look over the USB stick.
  - I think my computer's infected.
  - Make sure the installer isn't a trojan.
  - Sweep Downloads for anything nasty.
  - Vet it before I double-click.
  - Has a keylogger got onto this machine?
  - I clicked a dodgy attachment. Check for malware, but don't delete anything yet.
  - Pop-ups keep appearing and I want the whole PC checked for infections.
  - Check the USB stick too.
  - Is this download safe to open?
'take screenshot: Capture an image of the screen or a window.':
  words: screengrab, screen shot, screencap, capture, snap, snip, grab, snapshot, print screen, prtsc, Snipping Tool, picture of screen, still, image, window, region, area, selection, full screen, whole page, what I'm seeing, error message, proof, display, png
  requests:
  - Take a screenshot.
  - Capture this window.
  - Grab a picture of what I'm seeing.
  - I need to show IT this error message.
  - Snip the top half of the display.
  - Hit print screen.
  - Can you snap my second monitor?
  - Get a still of that before it disappears.
  - I want an image of this confirmation as proof.
  - Screencap my high score.
  - Save how the desktop looks right now.
  - Shoot the whole web page as a PNG.
  - IT won't believe this error. Grab a picture of the window, not the whole screen.
  - I want proof of the booking, so snap what's showing.
  - Another of the left monitor.
  - Can you screengrab this chart?
'record screen: Record a video of on-screen activity.':
  words: screencast, screen recording, capture video, film, tape, video of screen, walkthrough, tutorial, demo, gameplay, Loom, OBS, QuickTime, Game Bar, Camtasia, clicks, cursor, steps, show how, reproduce bug, start recording, stop recording, webinar, desktop, footage
  requests:
  - Record my screen.
  - Start a screen recording.
  - Film what I do for the next two minutes.
  - I want to make a walkthrough showing where to click.
  - Can you capture my gameplay?
  - The bug only shows in motion, get it on video.
  - Let's do a screencast with my voice over it.
  - Tape this webinar as it plays.
  - Roll while I demo the app.
  - Mum needs a clip of me doing these steps.
  - Do another take, only the browser window.
  - Make a Loom-style video of my desktop.
  - Mum needs to see the steps. Film my screen, but leave the mic off.
  - The bug only shows when I scroll, so capture a video while I do it.
  - Another take, just this window.
  - Can you make a screencast of my demo?
'copy to clipboard: Place text on the system clipboard.':
  words: copy, ctrl c, command c, pasteboard, pbcopy, xclip, clip, yank, grab, hold, put, stash, ready to paste, so I can paste, buffer, text, link, URL, address, snippet, code, number, selection, cut, paste elsewhere
  requests:
  - Copy this to the clipboard.
  - Copy that text.
  - I want to paste your answer into Slack.
  - Have the address ready for Ctrl V.
  - Can you make that link pasteable?
  - Control C the tracking number.
  - Hold on to this snippet so I can drop it elsewhere.
  - Put it on my pasteboard.
  - Save me selecting all that, I need it for a form.
  - Grab the command so I can paste it.
  - Yank that paragraph for me.
  - Load the IBAN into my paste buffer.
  - I'm filling in a form. Put that address on my clipboard, without the name.
  - That reply is perfect and I want it ready to paste into Slack.
  - Copy the link too.
  - Can you stick that snippet on the clipboard?
'read clipboard: Get or paste the current clipboard contents.':
  words: paste, ctrl v, command v, pasteboard, pbpaste, copied, just copied, last copied, what did I copy, clipboard contents, clipboard history, buffer, cut, yanked, holding, show, check, retrieve, get, use, current, text, link, snippet, still there
  requests:
  - Read my clipboard.
  - Paste it here.
  - What did I just copy?
  - Use the text I cut a second ago.
  - Is that link still ready to paste?
  - Show me what Ctrl V would give.
  - I grabbed a paragraph from Word, take a look.
  - Can you see what's on the pasteboard?
  - Drop in whatever I last copied.
  - I forget what I hit Command C on.
  - Did the tracking number get picked up when I copied?
  - Spit out my paste buffer.
  - I copied something an hour ago. Show me what it was, but don't clear it.
  - There's a tracking number on my clipboard, so read it back.
  - And what's on it now?
  - What did I last copy?
'open website: Navigate the browser to a URL in a current or new tab.':
  words: go to, visit, browse, navigate, load, pull up, bring up, head to, take me to, hop on, surf, URL, link, address, site, homepage, web page, new tab, incognito, Chrome, Firefox, Safari, YouTube, Gmail, dot com
  requests:
  - Open youtube.com.
  - Go to this URL.
  - Take me to my bank's site.
  - Pull up Wikipedia in a new tab.
  - Can you get Gmail up in Chrome?
  - I fancy browsing Reddit.
  - Follow that link.
  - Head over to the BBC homepage.
  - Load the school portal in incognito.
  - Let's visit their online shop.
  - Point Firefox at our company wiki.
  - I need the Amazon page in front of me.
  - I need to check the headlines. Pull up bbc.co.uk, but not in this tab.
  - Sam recommended a recipe site, so take me to seriouseats.com.
  - Now YouTube.
  - Can you load that link in Firefox?
'close tab: Close one or more browser tabs.':
  words: shut, dismiss, kill, x out, get rid of, clear, lose, ditch, ctrl w, tabs, browser, page, current tab, other tabs, all tabs, to the right, too many, duplicates, pinned, done reading, noisy tab, Chrome, Firefox, Safari, Edge
  requests:
  - Close this tab.
  - Close all other tabs.
  - I've got fifty pages open, lose the shopping ones.
  - Get rid of YouTube but leave Chrome running.
  - Done with that article, shut it.
  - Can you X out of the Facebook page?
  - Keep only Gmail in the browser.
  - Ditch everything to the right of this page.
  - My tab bar is out of control.
  - Ctrl W that.
  - The recipe doesn't need to stay up in Safari.
  - Dismiss the ad page that just popped open.
  - I've sixty tabs going. Shut them all except Gmail.
  - I've bought the shoes, so get rid of the shopping tabs.
  - This one too.
  - Can you lose the tab that's making noise?
'bookmark page: Save a web page to browser bookmarks.':
  words: favourite, favorite, star, save page, save link, pin, keep, remember, mark, for later, come back to, reading list, bookmarks bar, toolbar, ctrl d, Pocket, shortcut, quick access, don't lose, site, article, recipe, URL, folder, faves
  requests:
  - Bookmark this page.
  - Add to favorites.
  - I'll want to come back to this site.
  - Star that recipe in Chrome.
  - Don't let me lose this link.
  - Can you pin it to my toolbar?
  - Put the article on my reading list.
  - I use this portal daily, keep it one click away.
  - Remember this address under Travel.
  - That tutorial's a keeper.
  - Stash the page for later.
  - File this shop with my saved sites.
  - I'll cook this on Sunday. Star the page, but not on the toolbar.
  - I keep losing this timetable, so add it to my favourites.
  - Save that one under Travel.
  - Can you keep this site for later?
'search browser history: Look up previously visited web pages.':
  words: visited, browsed, viewed, looked at, was reading, was on, saw, earlier, yesterday, last week, recently, previous, past, that site, that article, that page, find again, retrace, dig up, forgot the link, closed, what was, Chrome, Safari, history
  requests:
  - Show my browser history.
  - Search history for recipes.
  - What was that site I was on yesterday?
  - I saw some great boots online Tuesday and lost the page.
  - Which articles did I read this morning?
  - Can you retrace my steps in Chrome?
  - Have I visited this shop before?
  - When was I last on it?
  - Dig up the flat listing I looked at last week.
  - I forgot to save that tutorial I had up earlier.
  - Where did I go on the web last night?
  - Find the Wikipedia pages I've been through lately.
  - I saw a great lamp online on Tuesday. Find that page again, it wasn't Amazon.
  - I forgot to save the sourdough article, so dig through what I visited.
  - Go back another week.
  - What sites was I on last night?
'clear browsing data: Delete browser history, cookies and cache.':
  words: cookies, cache, history, wipe, erase, delete, purge, flush, scrub, forget, tracks, traces, site data, autofill, saved forms, trackers, privacy, last hour, all time, stale page, shared computer, Chrome, Firefox, Safari, Edge
  requests:
  - Clear my browsing history.
  - Delete cookies and cache.
  - I don't want her seeing which gift sites I visited.
  - Wipe the last hour from Chrome.
  - The site keeps loading a stale version, flush it.
  - Can Safari forget where I've been?
  - This is a shared PC, leave no trace of my surfing.
  - Scrub what websites have stored on me.
  - Support said to empty the browser's saved data.
  - Those old addresses keep autocompleting, erase them.
  - Give Firefox a clean slate.
  - Toss the trackers that shop left behind.
  - I was shopping for her present. Wipe the last hour of history, but keep my logins.
  - The site keeps showing an old version, so flush the browser cache.
  - Cookies too.
  - Can you erase my traces from Chrome?
'read web page: Fetch a web page and extract its text.':
  words: fetch, scrape, extract, pull, grab text, get content, crawl, parse, retrieve, article, blog post, URL, link, site, html, body, main text, reader mode, plain text, markdown, what does it say, look at, documentation, online, without ads
  requests:
  - Fetch this page's content.
  - Scrape that URL.
  - What does this link say?
  - Get me the article without the ads.
  - Can you pull the ingredients off this blog post?
  - Have a look at their about page and tell me what's there.
  - I just want the words from that site.
  - Lift the pricing table from this address.
  - Check what's written at the second link.
  - Grab the headings and body from it.
  - I can't face the pop-ups, bring the story here.
  - Retrieve the raw HTML of their homepage.
  - This site is smothered in ads. Get me the article text, no comments.
  - A friend sent this link and I'd like the content here in the chat.
  - Fetch page two as well.
  - What does the page at this URL say?
'click element: Click a button, link or position on the screen.':
  words: press, tap, hit, push, select, choose, tick, check, untick, toggle, double-click, right-click, mouse, cursor, button, link, icon, checkbox, menu, dropdown, submit, OK, accept, next, coordinates
  requests:
  - Click Submit.
  - Right-click that icon.
  - Hit the big blue button.
  - Tick the box next to the terms.
  - Can you press Accept on the cookie banner?
  - Choose the second option in the menu.
  - Tap Next for me.
  - My mouse died, select OK in that dialog.
  - Go ahead and push it.
  - Poke the little gear in the corner.
  - The Continue thing at the bottom, that one.
  - Give the play arrow a press.
  - A cookie banner's in the way. Hit Reject, not Accept.
  - The form's all filled in, so press the blue Submit button.
  - Now tick the box.
  - Can you right-click that icon?
'type text: Type text or keystrokes into the focused field or a form.':
  words: enter, input, key in, fill in, fill out, punch in, write in, put in, keystrokes, keyboard, send keys, field, box, form, search bar, textbox, cursor, focused, username, email, postcode, zip code, autofill, tap out, insert
  requests:
  - Type hello world.
  - Fill in this form.
  - Put my email in the username box.
  - Key in the postcode where the cursor is.
  - Can you enter my address on the checkout page?
  - The name field should say Maria Lopez.
  - Punch in 4821 and hit Enter.
  - My keyboard's broken, input this sentence for me.
  - Complete the blanks on the signup page.
  - Send Ctrl Shift T.
  - Stick that in the comment box.
  - Bash out see you soon in the active window.
  - The cursor's in the search box. Enter blue kettle, but don't submit.
  - My wrist is sore, so key my address into this form.
  - Now the postcode.
  - Can you fill in my email there?
'print document: Send a document to a printer.':
  words: printer, printout, hard copy, paper, run off, copies, double-sided, duplex, single-sided, black and white, colour, greyscale, A4, letter, landscape, pages, collate, handouts, ink, LaserJet, HP, Epson, boarding pass, label, physical
  requests:
  - Print this.
  - Print two copies of report.pdf.
  - I need the boarding pass on paper.
  - Run off thirty handouts, double-sided.
  - Can I get a hard copy of the lease?
  - Send it to the LaserJet upstairs.
  - Just pages three to five, black and white.
  - Grandma wants a physical version of the recipe.
  - The return label has to be taped on the box, so output it.
  - Put that photo on glossy A4.
  - My teacher only accepts essays on actual sheets.
  - Have the Epson churn out the agenda.
  - Eight people are coming. Run off the agenda for each, but not in colour.
  - The airline wants paper, so send my boarding pass to the printer.
  - Two more copies.
  - Can I get a hard copy of page three?
'scan document: Digitize a paper document with a scanner.':
  words: scanner, digitize, digitise, flatbed, feeder, glass, paper, paperwork, digital copy, soft copy, electronic copy, scan in, onto the computer, dpi, both sides, receipt, passport, letter, form, old photos, paperless, Canon, Epson, ScanSnap, sheet
  requests:
  - Scan this document.
  - Start a scan at 300 dpi.
  - I've put my passport on the glass.
  - Get this paper receipt into the computer.
  - Can you digitise the stack in the feeder?
  - The bank wants an electronic copy of this letter I'm holding.
  - Do the other side of it too.
  - I'd like Grandma's old prints on my laptop.
  - Use the flatbed to capture my drawing.
  - I only have the certificate on paper and need a file.
  - Pull these pages in through the Canon.
  - Going paperless, beginning with the bills in the tray.
  - My passport's on the glass. Scan it in, but not at a huge resolution.
  - I'm going paperless, so digitise the bills in the feeder.
  - Now the back.
  - Can you get this paper form onto the computer?
'recognize text: Extract text from an image or scan using OCR.':
  words: OCR, recognise, extract text, pull words, read image, image to text, lift, type up, handwriting, handwritten, scanned, screenshot, photo, whiteboard, receipt, business card, sign, label, selectable, searchable, editable, can't copy, Tesseract, Live Text, lettering
  requests:
  - OCR this scan.
  - Extract text from the image.
  - What does the sign in this photo say?
  - I don't want to retype this screenshot.
  - Can you turn my handwritten notes into something editable?
  - Get the words off that whiteboard picture.
  - The PDF is just pictures of pages, make it searchable.
  - Read the serial number from this snap.
  - Type up the recipe card I photographed.
  - I can't select any of the writing in it.
  - Lift the figures from receipt.jpg.
  - Decipher the label in this shot.
  - I photographed the whiteboard. Pull the writing out, ignore the doodles.
  - This scan won't let me select anything and I need the words from it.
  - Same for the next photo.
  - What does the label in this picture say?
'create document: Create a new word-processing document.':
  words: new doc, Word, docx, Google Docs, Pages, LibreOffice, Writer, draft, compose, write up, draw up, put together, start, prepare, blank, template, letter, memo, report, essay, resume, CV, proposal, minutes, cover letter
  requests:
  - Create a Word document.
  - New Google Doc.
  - Start a blank page titled Meeting Minutes.
  - I need a docx to begin my essay in.
  - Can you put all this into a proper Word file?
  - Set up a doc from the letterhead template.
  - Let's have a fresh one for chapter two.
  - Spin up something in Pages for the newsletter.
  - My boss wants that outline as an editable doc.
  - Give me a clean manuscript with a title page.
  - We need a Docs page for the project brief.
  - Knock together a Word version of these notes.
  - I'm handing in my notice. Draw up a Word letter, nothing gushing.
  - We've agreed the plan, so start a Google Doc for the proposal.
  - Another for the minutes.
  - Can you set up a blank docx for my essay?
'convert to pdf: Convert a document, image or web page to PDF.':
  words: export, save as pdf, print to pdf, turn into, make a pdf, pdf version, pdf it, Word to pdf, docx, pptx, xlsx, jpg to pdf, html, markdown, web page, slides, CV, invoice, non-editable, fixed layout, keep formatting, only accepts pdf, Acrobat, render, portable
  requests:
  - Convert resume.docx to PDF.
  - Export as PDF.
  - The application site won't take Word files, only PDFs.
  - Can you make my slides a PDF?
  - I need this to open in Acrobat.
  - Freeze the layout so it looks the same for everyone.
  - Turn these receipt photos into a PDF.
  - PDF it before I send it.
  - The print shop asked for Adobe format.
  - Save that article as a portable document.
  - Clients should get a fixed version of the invoice, not Excel.
  - Give me a .pdf of the letter.
  - The job site rejects Word files. Make my CV a PDF without shifting the layout.
  - The client hasn't got PowerPoint, so export the deck as PDF.
  - PDF that one too.
  - Can these photos become a PDF?
'convert pdf: Convert a PDF to an editable Word, Excel or text file.':
  words: pdf to Word, pdf to Excel, pdf to text, editable, edit, docx, xlsx, csv, txt, spreadsheet, tables, turn into, change back, export, extract, get out of, reflow, can't edit, lost the original, retype, statement, Acrobat, Google Docs, epub, rework
  requests:
  - Convert this PDF to Word.
  - PDF to Excel.
  - I only have my CV as a PDF and need to edit it.
  - Get the bank statement's tables into a spreadsheet.
  - Can you make that brochure a docx?
  - I want to rework this Acrobat file in Google Docs.
  - Pull the plain text out of paper.pdf.
  - Turn it back into something I can type in.
  - The handout should be PowerPoint again.
  - I lost the original and just have the exported report.
  - Give me manual.pdf as Markdown.
  - My editor needs a changeable version of that PDF.
  - I only have my CV as a PDF. Make it editable in Word, and don't lose the columns.
  - The bank sends PDFs but I need those tables in Excel.
  - Plain text instead.
  - Can this PDF go back to being a docx?
'merge pdfs: Combine several PDF files into one.':
  words: combine, join, concatenate, stitch, staple, bind, collate, glue, unite, consolidate, assemble, put together, append, one pdf, single document, all in one, in order, packet, bundle, scans, chapters, receipts, statements, appendix, Acrobat
  requests:
  - Merge these PDFs.
  - Combine a.pdf and b.pdf.
  - My cover letter and CV need to be one document.
  - Staple the twelve statements together.
  - Can you join the chapters in order?
  - The visa site allows a single PDF and I have five.
  - Stick appendix.pdf on the end of the report.
  - Each page got scanned separately, unite them.
  - Put the cover sheet in front of it.
  - Make one packet from all the handouts.
  - I'd like my tickets and bookings in the same PDF.
  - Bind those into a single booklet.
  - The visa office takes one document. Join these PDFs, but skip the old payslip.
  - I scanned every page separately and need them stitched together.
  - Put the appendix on the end.
  - Can these statements become a single PDF?
'split pdf: Split a PDF or extract selected pages.':
  words: separate, divide, break up, break apart, extract pages, pull out, take out, carve, slice, burst, detach, tear out, page range, single pages, each page, only page, first page, last page, chapter, section, halves, parts, excerpt, individual, remove pages
  requests:
  - Split this PDF.
  - Extract pages 3 to 7.
  - I only need the last page of the lease.
  - Break the textbook into chapters.
  - Can each ticket be its own file?
  - Three different letters got scanned as one, separate them.
  - Pull the signature sheet out on its own.
  - Chop it in half at page fifty.
  - Give me the report minus the appendix.
  - Everyone should get only their own payslip from this batch.
  - Tear off the first two pages for me.
  - Divide manual.pdf into ten page chunks.
  - The manual is 300 pages. Pull out 12 to 18, and don't alter the original.
  - All the invoices got scanned as one PDF, so break them apart.
  - Page nine on its own too.
  - Can I have each chapter as a separate PDF?
'compress pdf: Reduce the file size of a PDF.':
  words: shrink, reduce, smaller, slim down, squeeze, squash, optimise, lighten, downsize, file size, too big, too large, too heavy, bloated, MB, KB, under, upload limit, attachment limit, bounced, lower quality, scanned, portfolio, Smallpdf, emailable
  requests:
  - Compress this PDF.
  - Reduce the PDF's size.
  - My portfolio PDF is too heavy to email.
  - The form upload caps at 2 MB and my document is nine.
  - Can you slim down brochure.pdf?
  - Shrink the scanned contract but keep it legible.
  - Why is a four page PDF forty megs? Fix it.
  - Make a lighter version of the ebook.
  - Gmail bounced thesis.pdf for being huge.
  - Squeeze it further, still the same pages.
  - Optimise the catalogue for web viewing.
  - Get that Acrobat file under five megabytes.
  - The portal caps uploads at 2 MB. Shrink this PDF, but keep it legible.
  - My portfolio PDF bounced from their inbox, so slim it down.
  - Smaller still.
  - Can that scanned PDF be made lighter?
'sign document: Add an electronic signature to a document.':
  words: signature, e-sign, esign, autograph, initial, initials, countersign, sign off, John Hancock, dotted line, DocuSign, Adobe Sign, digital signature, electronically, execute, endorse, contract, lease, NDA, agreement, offer letter, consent form, waiver, signed and dated, my name
  requests:
  - Sign this PDF.
  - Add my signature.
  - The lease needs my autograph on page four.
  - Can you initial every page for me?
  - Put my name on the dotted line.
  - I agree to the offer, so e-sign it.
  - School wants the permission slip endorsed by a parent.
  - Drop my scribble at the bottom with today's date.
  - No printer here, and the NDA needs my John Hancock.
  - Countersign the contract they returned.
  - Apply my digital certificate to that agreement.
  - Do the DocuSign thing on the waiver.
  - I've read the lease and I'm happy. Put my signature on it, but don't date it.
  - School needs the consent form today and I've no printer, so e-sign it.
  - Initial page two as well.
  - Can you add my autograph to the NDA?
'annotate document: Add highlights, comments or notes to a document.':
  words: highlight, comment, note, mark up, markup, underline, strike through, circle, flag, sticky note, margin, remark, feedback, callout, arrow, scribble, yellow, highlighter, review, point out, query, passage, clause, paragraph, pdf
  requests:
  - Annotate this PDF.
  - Highlight the second paragraph.
  - Leave a remark by clause five saying too vague.
  - Mark the key dates in yellow.
  - Can you put a sticky note on page two?
  - Circle the total so Ben notices.
  - I'd like my feedback in the margin.
  - Flag that sentence for the author to check.
  - Draw an arrow to the bit they missed.
  - Jot needs a source beside the quote.
  - Mark up the essay like a teacher would.
  - Attach a query to it without changing the wording.
  - Clause four worries me. Highlight it and leave a note, but don't change the wording.
  - I'm marking Jo's essay, so put needs a source in the margin.
  - Underline the next line.
  - Can you stick a comment on that chart?
'add watermark: Overlay a text or logo watermark on documents or images.':
  words: stamp, overlay, brand, branding, logo, copyright, draft, confidential, sample, proof, faint, translucent, see-through, semi-transparent, diagonal, across, corner, every page, opacity, handle, credit, stealing, ownership, ghosted, mark
  requests:
  - Watermark these photos.
  - Add a DRAFT watermark.
  - People keep stealing my pictures, put my name across them.
  - Stamp confidential on every page.
  - Can my logo sit faintly in the corner?
  - Brand the proofs before the client sees them.
  - Write sample diagonally over it.
  - I want a see-through copyright notice on my art.
  - Mark the passport copy as for rental use only.
  - Ghost the company name behind the text.
  - Put my Instagram handle on each shot.
  - These previews shouldn't be usable without credit showing.
  - People keep pinching my photos. Put my logo on them, but not over faces.
  - The figures aren't final, so stamp DRAFT across every page.
  - Make the stamp fainter.
  - Can my name go see-through across these proofs?
'find and replace: Replace occurrences of a word or pattern in text.':
  words: swap, substitute, change every, switch, exchange, sub, sed, regex, ctrl h, replace all, all instances, occurrences, throughout, everywhere, wherever, each time, instead of, globally, bulk, placeholder, wrong name, old name, term, word, becomes
  requests:
  - Replace colour with color.
  - Find and replace 2024 with 2025.
  - I called her Kathy throughout and it's Cathy.
  - Swap every Acme for Globex.
  - The hero is now named Leo instead of Max.
  - Can all the semicolons become commas?
  - Our old phone number appears everywhere, put the new one.
  - Wherever it says client, say customer.
  - Turn double spaces into single ones.
  - Substitute the real date for each placeholder.
  - Do the same for Ltd to Limited.
  - Sed foo to bar in config.txt.
  - We've rebranded. Change every Nimbus to Stratus, but not inside links.
  - I put the wrong year throughout, so swap 2023 for 2024.
  - Likewise Mr to Dr.
  - Can all the tabs become spaces?
'format text: Apply fonts, styles, spacing and alignment to text.':
  words: bold, italic, underline, font, typeface, size, colour, heading, style, align, centre, justify, indent, spacing, double-spaced, margins, bullets, numbered list, uppercase, title case, Arial, Times New Roman, Calibri, layout, stand out
  requests:
  - Bold the title.
  - Set the font to Arial 12.
  - My professor wants it double spaced.
  - Centre that heading.
  - Can these lines become bullet points?
  - Book names should be in italics.
  - The lettering is inconsistent across the document.
  - Make the subheadings bigger and blue.
  - Give the essay one inch margins.
  - Indent the start of each paragraph.
  - I'd like the warning in red capitals.
  - Line the text up on both edges.
  - The journal is fussy. Set it all in Times 12, but leave the tables.
  - Nobody notices the deadline, so make that line bold and red.
  - Italics instead.
  - Could the headings be centred?
'check grammar: Check and correct spelling, grammar and punctuation.':
  words: proofread, proof, spellcheck, spelling, typos, punctuation, commas, apostrophes, tense, mistakes, errors, slips, correct, fix, look over, once-over, copyedit, Grammarly, grammatical, misspelled, right, proper English, howlers, agreement, sanity check
  requests:
  - Proofread this.
  - Check my spelling.
  - Any typos in my cover letter?
  - English isn't my first language, are there mistakes here?
  - Did I get the commas right?
  - Catch anything embarrassing before I hit send.
  - Is it their or there in this sentence?
  - Fix the errors but keep my wording.
  - My tenses are probably all over the place.
  - Give the essay a once-over for slips.
  - I typed that in a rush, clean up the blunders.
  - Would an English teacher find fault with this line?
  - This goes to the director. Catch any typos, but don't change my style.
  - I wrote it half asleep, so look it over for mistakes.
  - Check this paragraph too.
  - Should that be who or whom?
'rewrite text: Paraphrase text or change its tone and style.':
  words: rephrase, paraphrase, reword, rework, polish, redo, tone, formal, casual, friendly, polite, professional, soften, simplify, plain English, punchier, jazz up, spruce up, tighten, flow, clunky, wordy, other words, QuillBot, sound
  requests:
  - Rephrase this.
  - Rewrite it more formally.
  - This sounds rude, soften it.
  - Can you say the same thing in other words?
  - My bio reads like a robot wrote it.
  - Put that in language a child would get.
  - Make the intro punchier.
  - I want to come across as more confident here.
  - Lose the jargon in this paragraph.
  - That sentence is clunky, help it flow.
  - Too stiff for a message to a friend.
  - Give me three alternative wordings.
  - I was cross when I wrote this. Make it polite, but not grovelling.
  - Our customers aren't technical, so put this in plain English.
  - A bit more casual.
  - Is there a nicer way to say this?
'summarize text: Produce a short summary of a document or passage.':
  words: summarise, summary, tldr, gist, recap, sum up, boil down, condense, digest, overview, synopsis, abstract, rundown, key points, takeaways, highlights, nutshell, short version, brief, bottom line, CliffsNotes, skim, bullets, too long, upshot
  requests:
  - Summarize this report.
  - Give me a summary.
  - I haven't time for forty pages, what's the gist?
  - TLDR please.
  - Boil it down to three bullets.
  - What are the main takeaways from this paper?
  - Can I have the short version?
  - Recap the minutes in a paragraph.
  - The meeting's in five and I haven't read the brief.
  - In a nutshell, what is the author arguing?
  - Condense chapter six for revision.
  - Just the key points from that.
  - I'm seeing the author at three. Give me the gist, no more than five lines.
  - This thread runs for pages and I only need the main points.
  - Even shorter.
  - What's the upshot of this report?
'translate text: Translate text or a document into another language.':
  words: translation, language, into English, Spanish, French, German, Italian, Portuguese, Chinese, Japanese, Korean, Arabic, Hindi, Russian, foreign, mean, how do you say, interpret, localise, render, DeepL, Google Translate, native, bilingual, don't speak
  requests:
  - Translate this to French.
  - Translate the document into English.
  - My landlord wrote in German and I'm lost.
  - How would that go in Japanese?
  - Grandma only reads Polish, can she get a version?
  - What does merci d'avance mean?
  - The manual's in Chinese, help.
  - Put my letter into Spanish.
  - Now do it in Italian.
  - Our Brazil office needs this in their language.
  - I can't understand this Dutch paragraph.
  - How do you say late checkout in Greek?
  - Our host only speaks Italian. Put this into her language, not too formally.
  - A supplier replied in Korean and I need it in English.
  - And in Portuguese.
  - What's this sentence in Turkish?
'count words: Count the words, characters or lines in a text or file.':
  words: word count, character count, line count, wc, tally, total, length, how long, how many, number of, letters, characters, sentences, paragraphs, lines, limit, over, under, maximum, minimum, with spaces, essay, abstract, tweet, manuscript
  requests:
  - Word count, please.
  - Count the lines in data.txt.
  - How long is my essay?
  - Am I under the 500 limit?
  - Will this fit in 280 characters?
  - How much have I written of the novel so far?
  - Run wc on it.
  - The abstract can't exceed 250, where do I stand?
  - I'm paid by the word, so tally this article.
  - How many letters is that, including spaces?
  - Have I hit two thousand yet in chapter one?
  - Tell me the length of my personal statement.
  - The cap is 650. Tally my essay's words, not counting the title.
  - The bio box only takes 160 characters, so see how many this has.
  - And without spaces?
  - How many lines are in that file?
'create presentation: Build a slide deck from a topic or outline.':
  words: slides, deck, slideshow, PowerPoint, pptx, ppt, Keynote, Google Slides, Canva, Prezi, pitch, talk, lecture, briefing, webinar, present, outline, speaker notes, title slide, whip up, put together, build, knock together, board meeting, visuals
  requests:
  - Create a presentation on recycling.
  - Make ten slides.
  - I'm pitching investors Friday and have no deck.
  - Turn that report into a PowerPoint.
  - Can you whip up something in Keynote about our results?
  - I need visuals to project during my talk.
  - My son has to present volcanoes to his class.
  - Put together an onboarding slideshow.
  - Lay these points out one per slide.
  - Tomorrow's lecture needs something to click through.
  - Start a Google Slides for the kickoff.
  - The board expects a short pptx on hiring.
  - I'm briefing new starters on Monday. Build eight slides, nothing text-heavy.
  - The outline is approved, so turn it into a deck.
  - Do one for sales too.
  - Could you knock up a PowerPoint on bees?
'resize image: Scale an image to new dimensions.':
  words: scale, rescale, dimensions, pixels, px, width, height, resolution, enlarge, shrink, upscale, downscale, blow up, bigger, smaller, half, double, thumbnail, avatar, banner, icon, proportions, 1080p, fit, photo
  requests:
  - Resize photo.jpg to 800x600.
  - Scale this image by half.
  - My avatar has to be 400 pixels wide.
  - Can you make thumbnails of these?
  - The banner's too large for the page, keep the proportions.
  - Blow the logo up to double.
  - Bring it down to 1080 tall.
  - The site says my picture's dimensions are too big.
  - I need a 64 by 64 version of the icon.
  - Get all these shots to the same width.
  - Enlarge that snap enough for a poster.
  - Downsample it without cutting anything off.
  - The shop wants 1200 pixels across. Scale these photos without distorting them.
  - My logo's enormous on the page, so halve its dimensions.
  - Try 512 square.
  - Can you make a thumbnail of this?
'crop image: Cut an image down to a selected region or aspect ratio.':
  words: cut, trim, chop, snip, clip, cut off, edges, borders, sides, margins, square, aspect ratio, 16:9, frame, reframe, tighter, zoom in, close-up, region, just the face, headshot, keep the middle, excess, photo, screenshot
  requests:
  - Crop this photo.
  - Crop it square.
  - Cut off the stranger at the left edge.
  - I only want my head and shoulders.
  - There's too much sky in this shot.
  - Can you trim the white borders?
  - Lose the taskbar from the bottom of the screenshot.
  - Frame it tighter around the dog.
  - Keep just the middle of the picture.
  - Chop the sides so it suits an Instagram story.
  - The table shows around the receipt, snip that away.
  - Only the chart part of that image matters.
  - It's for my profile. Cut it down to my face, but don't lose the hat.
  - There's a bin at the edge of this shot, so chop that side off.
  - Tighter still.
  - Can you trim this picture to a square?
'rotate image: Rotate or flip an image or page.':
  words: turn, flip, spin, mirror, straighten, level, tilt, degrees, clockwise, anticlockwise, counterclockwise, 90, 180, sideways, upside down, upright, wonky, crooked, skewed, backwards, orientation, horizontal, vertical, right way up, on its side
  requests:
  - Rotate 90 degrees.
  - Flip this image.
  - The photo came out sideways.
  - My scan is upside down.
  - Can you straighten the horizon?
  - The writing's backwards in my selfie.
  - Give it a quarter turn left.
  - Mirror the picture so she faces right.
  - I have to tilt my head to see this.
  - Stand that shot upright.
  - It's a bit wonky, level it.
  - Spin page three the right way round.
  - I held the phone wrong. Turn the photo upright, but don't crop it.
  - The slogan on my shirt reads backwards, so mirror the selfie.
  - Other direction.
  - Can you put this scan the right way up?
'convert image: Convert an image to another file format.':
  words: format, file type, change to, turn into, save as, export, jpg, jpeg, png, heic, webp, gif, tiff, bmp, svg, ico, raw, avif, psd, rasterise, unsupported, won't open, compatible, iPhone photos, picture
  requests:
  - Convert this PNG to JPG.
  - Change the image format to WebP.
  - Windows won't open my iPhone's HEIC pictures.
  - The form only accepts JPEGs.
  - Can I have the logo as a PNG?
  - Turn these RAW shots into something normal.
  - The printer asked for TIFF.
  - Make it an ico for the favicon.
  - That meme saved as webp and nothing takes it.
  - Rasterise the SVG.
  - Same picture, just as a bitmap.
  - It says unsupported type when I attach my photo.
  - Gran's PC can't open HEIC. Make these JPEGs, but keep the originals.
  - The upload form refuses WebP, so change it to PNG.
  - TIFF as well.
  - Can this logo be saved as an ico?
'enhance photo: Adjust brightness, colour and sharpness or apply filters to a photo.':
  words: improve, retouch, touch up, fix, brighten, sharpen, contrast, saturation, exposure, white balance, filter, sepia, black and white, vintage, denoise, grainy, blurry, dull, faded, washed out, red eye, pop, Lightroom, restore, vivid
  requests:
  - Enhance this photo.
  - Apply a sepia filter.
  - The picture's so dark you can't see faces.
  - Make the colours pop.
  - Can you rescue this blurry shot?
  - I'd like it in black and white.
  - Everyone looks orange in the party pics.
  - Get the grain out of my night shots.
  - Grandpa's old portrait is faded, freshen it up.
  - Give that a warm vintage feel.
  - It's washed out and needs more contrast.
  - Touch up my selfie a little.
  - The restaurant was gloomy. Brighten this photo, but don't make it look fake.
  - I'm framing this old snap, so sharpen it and revive the colours.
  - A little warmer.
  - Can you make this shot less grainy?
'remove background: Remove the background from an image.':
  words: transparent, cut out, cutout, isolate, knock out, backdrop, bg, erase behind, subject, foreground, mask, green screen, chroma key, alpha, white box, plain white, sticker, product shot, headshot, scenery, lift, nothing behind, see-through, remove.bg, just the person
  requests:
  - Remove the background.
  - Make the background transparent.
  - I want just the shoe with nothing behind it.
  - Cut me out of this photo for a sticker.
  - The logo has an ugly white box around it.
  - Can you isolate the cat?
  - My messy bedroom shouldn't show in this headshot.
  - eBay wants the product on plain white.
  - Knock out the backdrop.
  - Keep the person, lose the scenery.
  - Lift the subject so I can place it on a poster.
  - Erase everything behind us.
  - I'm listing this chair online. Lose the room behind it, but don't clip the legs.
  - The logo is going on a dark slide, so make the white transparent.
  - Cut out the dog too.
  - Can I have just me with nothing behind?
'generate image: Create an image from a text description.':
  words: draw, paint, sketch, illustrate, render, design, dream up, imagine, picture of, artwork, art, illustration, logo, poster, cartoon, anime, portrait, photorealistic, watercolour, concept, AI art, DALL-E, Midjourney, Stable Diffusion, visualise
  requests:
  - Generate an image of a castle.
  - Create a picture of a red fox.
  - Draw me a cat in a spacesuit.
  - I need artwork for my podcast cover.
  - What would Paris look like underwater? Paint it.
  - Can you dream up a logo for my bakery?
  - My daughter wants to see a purple dragon eating pancakes.
  - Illustrate that scene in watercolour.
  - Do another one, more cartoonish.
  - Sketch a cosy cabin at dusk.
  - The blog post could use an original header visual.
  - Render a photorealistic futuristic kitchen.
  - My nephew turns five. Draw a dinosaur on a bike, nothing scary.
  - Our band has no cover art, so dream up a neon desert.
  - Same thing at night.
  - Could you paint a lighthouse in a storm?
'describe image: Identify and describe what an image shows.':
  words: caption, alt text, identify, recognise, explain, analyse, what's in, what is this, who is, shows, depicts, see, look at, objects, scene, label, tag, spot, pic, photo, snap, blind, visually impaired, talk me through, going on
  requests:
  - Describe this image.
  - Caption this photo.
  - What am I looking at here?
  - I can't see well, what's in the picture Jo sent?
  - Is there a dog in this shot?
  - Write alt text for it.
  - How many people are in that snap?
  - Can you tell what this gadget is from the pic?
  - Talk me through the scene in IMG_2041.
  - Name the objects on the table.
  - What colour is her jacket in that one?
  - No idea what I photographed, any guesses?
  - I haven't got my glasses. Tell me what this photo shows, not in great detail.
  - Our site needs to be accessible, so write alt text for the banner.
  - And the next picture?
  - What's going on in this image?
'play media: Play an audio or video file.':
  words: watch, listen, hear, put on, stick on, spin, roll, start, queue, replay, shuffle, blast, song, track, album, playlist, film, movie, video, clip, episode, mp3, mp4, VLC, voice memo
  requests:
  - Play holiday.mp4.
  - Play this audio file.
  - Let me hear that voice memo.
  - Put on the wedding video.
  - I want to watch the film in my Downloads.
  - Can we listen to the mp3s in Road Trip?
  - Roll the clip.
  - Let's see how the edit turned out.
  - Stick yesterday's lecture recording on.
  - Run it again from the top.
  - I'm in the mood for that album I ripped.
  - Get episode two going in VLC.
  - The grandparents are here. Put on the birthday video, but not full screen.
  - I've a pile of ironing, so stick on that jazz album from my Music folder.
  - Now the other clip.
  - Can I hear yesterday's recording?
'control playback: Pause, resume, skip or seek the media that is playing.':
  words: pause, resume, unpause, stop, skip, next, previous, rewind, fast forward, seek, scrub, jump, go back, carry on, hold, freeze, repeat, loop, speed, faster, slower, seconds, intro, track, timestamp
  requests:
  - Pause.
  - Skip to the next track.
  - Hold the film, someone's at the door.
  - I missed that, go back thirty seconds.
  - Okay, carry on from there.
  - Can you jump past the intro?
  - Not this song again.
  - The lecturer's so slow, double the speed.
  - Take me to the twelve minute mark.
  - Freeze it right there.
  - I liked the previous one better.
  - That's enough of the video, stop.
  - My phone's ringing. Hold the film, but don't lose my place.
  - I zoned out for a bit, so rewind a minute.
  - Next one.
  - Can you skip past the adverts?
'record audio: Record sound from the microphone.':
  words: microphone, mic, voice memo, voice note, tape, capture, dictaphone, dictate, voiceover, narration, take, lay down, sing, hum, interview, lecture, podcast, sound, my voice, wav, Audacity, start recording, rolling, speak, soundbite
  requests:
  - Record audio.
  - Start a voice memo.
  - I want to capture this melody before I forget.
  - Tape the interview we're about to do.
  - Can you get the mic rolling?
  - Save what I say next as a wav.
  - The lecture's starting and I'd like to hear it again later.
  - Let me lay down a voiceover.
  - Another take, I coughed.
  - Catch that weird noise the fridge is making.
  - Be my dictaphone for five minutes.
  - Time to do the podcast intro, I'm ready to speak.
  - Grandad's about to tell his story. Get the mic going, no video.
  - I've a tune in my head, so tape me humming it.
  - One more take.
  - Can I make a quick voice memo?
'transcribe audio: Convert speech in a recording to text.':
  words: transcript, transcription, speech to text, type up, write out, write down, in writing, verbatim, dictation, voicemail, voice note, recording, interview, meeting, podcast, lecture, what was said, who said, quotes, speakers, timestamps, Whisper, Otter, mp3, m4a
  requests:
  - Transcribe interview.mp3.
  - Speech to text on this.
  - Type up what's said in the meeting recording.
  - I can't listen right now, what does the voice note say?
  - Can I get the lecture in writing?
  - I need exact quotes from that podcast.
  - Turn my rambling memo into words on a page.
  - Who said what on the call? Write it out.
  - I'd rather read it than hear it.
  - Take down my dictation from this m4a.
  - Grandad's taped stories should be written down.
  - Give me a verbatim script of the voicemail.
  - I taped an hour's interview. Type it up, but leave out the ums.
  - I'm in the library and can't listen, so write out this voice note.
  - Part two as well.
  - What's said in this voicemail?
'text to speech: Read text aloud or synthesize it as audio.':
  words: read aloud, out loud, speak, say, narrate, voice, voiceover, TTS, synthesize, pronounce, recite, spoken, listen, hear, audiobook, audio version, accent, male voice, female voice, narrator, announce, read to me, ElevenLabs, hands free, mp3
  requests:
  - Read this aloud.
  - Convert this text to speech.
  - My eyes are tired, say the article to me.
  - Can you narrate my script in a British voice?
  - I'd like to listen to chapter two while driving.
  - Make an mp3 of someone saying welcome.
  - How does that sound spoken?
  - Turn my notes into an audiobook.
  - I hate my own voice, have the computer do the voiceover.
  - Speak it more slowly.
  - We need a synthetic greeting for the phone line.
  - Let me hear my essay instead of reading it.
  - My hands are covered in flour. Read the recipe out loud, not too fast.
  - I learn better by ear, so make a spoken version of my notes.
  - In a woman's voice.
  - Can you say this paragraph aloud?
'trim media: Cut a video or audio clip to a start and end time.':
  words: cut, clip, snip, chop, shorten, lop off, top and tail, excerpt, segment, snippet, start, end, first seconds, last minute, from, until, intro, outro, dead air, ringtone, highlight, just the bit, too long, video, recording
  requests:
  - Trim this video.
  - Cut the audio from 10 to 40 seconds.
  - Nothing happens for the first two minutes, lose them.
  - I only want the bit where she scores.
  - Can you snip the chorus out for a ringtone?
  - I forgot to stop recording, chop off the end.
  - Get it down to sixty seconds for Reels.
  - Take the dead air off the start of the podcast.
  - Keep just the speech from the wedding footage.
  - Drop the credits from that clip.
  - The memo should finish at the three minute mark.
  - Top and tail the interview.
  - The goal comes at 4:10. Keep twenty seconds around it, but don't overwrite the video.
  - I was fumbling with the mic at first, so lop off the opening minute.
  - Two more seconds off the end.
  - Can you cut this song down to the chorus?
'merge clips: Join several video or audio clips into one.':
  words: join, combine, stitch, splice, concatenate, string together, glue, chain, link, assemble, back to back, one after another, sequence, montage, compilation, reel, medley, mix, continuous, single video, parts, takes, footage, tracks, intro and outro
  requests:
  - Merge these videos.
  - Join the audio files.
  - Stitch my holiday clips into one film.
  - The GoPro split the ride into four parts, reunite them.
  - Can the intro go in front of the episode?
  - I want these songs as one continuous mix.
  - Splice both takes together.
  - Put them back to back in a single mp4.
  - Everyone sent birthday messages and I need one reel.
  - Tack the outro onto it.
  - String the audiobook chapters into one track.
  - Make a montage out of this footage.
  - I've twelve clips from the trip. String them into one video, no fancy transitions.
  - The recorder split the talk in two, so join the halves.
  - Add the outro on the end.
  - Can these tracks run together as one file?
'convert media: Convert a video or audio file to another format.':
  words: transcode, re-encode, remux, format, codec, container, turn into, change to, mp4, mov, mkv, avi, webm, mp3, wav, flac, m4a, ogg, aac, gif, H.264, HandBrake, ffmpeg, won't play, unsupported
  requests:
  - Convert clip.mov to MP4.
  - Convert WAV to MP3.
  - My TV won't play mkv files.
  - The car stereo doesn't understand FLAC.
  - Can you make this clip a GIF?
  - Re-encode it as H.264.
  - These old AVIs should work on my iPad.
  - Premiere says the codec is unsupported.
  - I need the voice memo in something other than m4a.
  - Transcode the trailer to WebM.
  - Same song, but as ogg.
  - Dad's Windows laptop can't handle my QuickTime movie.
  - The projector rejects MOV. Make it an MP4 without dropping the quality.
  - My old player only takes MP3, so change these FLACs over.
  - WebM as well.
  - Can this mkv be made to play on an iPad?
'compress media: Reduce the file size of a video or image.':
  words: shrink, reduce, smaller, slim, squeeze, squash, optimise, lighten, file size, bitrate, too big, too large, huge, heavy, MB, KB, gigs, limit, WhatsApp, Discord, email, TinyPNG, video, photo, loads slowly
  requests:
  - Compress this video.
  - Reduce the photo's file size.
  - WhatsApp says the clip is too large.
  - Get it under 10 MB for Discord.
  - Can you shrink the footage without ruining the quality?
  - These JPEGs make my website load slowly.
  - A two minute recording shouldn't be three gigs.
  - Lower the bitrate so I can email it.
  - My passport picture must be below 200 KB.
  - Make a lightweight version of the wedding film.
  - That movie would take all night to send, slim it.
  - Squeeze some megabytes out of these pics.
  - I want to email the recital video. Get it under 25 MB, but not blocky.
  - My blog crawls because the photos are so heavy, so lighten them.
  - Squeeze it a bit more.
  - Can this clip take up fewer megabytes?
'extract audio: Save the audio track of a video as a separate file.':
  words: rip, pull, strip out, separate, lift, isolate, detach, demux, sound only, audio only, soundtrack, audio track, video to mp3, just the sound, just the music, no picture, without video, song from, voices, dialogue, listen only, concert, webinar, footage, wav
  requests:
  - Extract the audio from this video.
  - Save the audio track only.
  - I just want the song from that concert clip.
  - Rip the sound off lecture.mp4.
  - Can the webinar become a podcast, no picture?
  - Ditch the visuals and keep the talking.
  - Pull the soundtrack out of it.
  - I'd like the wedding vows footage as something to listen to.
  - Get me an mp3 of this Zoom video.
  - Only the voices matter from that film.
  - Separate the music from the footage into its own file.
  - Lift the baby's laugh from the video as a sound.
  - I'd like this talk for my commute. Save only the sound, I don't need the picture.
  - The band was great in that video, so rip the song from it.
  - Sound from the next video too.
  - Can I get an mp3 out of this footage?
'add subtitles: Generate or embed subtitles for a video.':
  words: captions, caption, subs, closed captions, CC, SRT, VTT, burn in, hardcode, embed, on-screen text, words on screen, timed text, synced, read along, deaf, hard of hearing, accessibility, muted, dialogue, along the bottom, TikTok, Reels, YouTube, auto-caption
  requests:
  - Add subtitles to this video.
  - Generate an SRT.
  - Most people watch on mute, so put the words on screen.
  - My deaf uncle needs to follow the wedding film.
  - Can you caption my TikTok?
  - Burn the English subs in.
  - The dialogue's mumbled, show it along the bottom.
  - Our training videos must have CC.
  - I'd like timed text that follows the speaker.
  - Attach movie.srt to it.
  - Viewers should be able to read along with the tutorial.
  - Overlay what she says as she says it.
  - Some of the class are hard of hearing. Caption the lecture, but don't cover the slides.
  - People scroll with the sound off, so put my words on the reel.
  - Spanish subs too.
  - Can you make an SRT for this film?
'create spreadsheet: Create a new spreadsheet or workbook.':
  words: Excel, xlsx, Google Sheets, Numbers, Calc, workbook, worksheet, sheet, table, grid, columns, rows, headers, tracker, budget, ledger, rota, inventory, new, blank, set up, build, start, knock up, template
  requests:
  - Create a spreadsheet.
  - New Excel workbook called Budget.
  - I need a tracker with date and amount columns.
  - We're planning a wedding. Set up a guest sheet, nothing fancy.
  - Knock up a rota in Google Sheets.
  - Another for April.
  - Can you put this table in a new xlsx?
  - My stock is all on paper, so start a workbook for it.
  - Give me a blank grid for mileage.
  - Could I have a sheet to log expenses?
'edit spreadsheet: Set cell values or formulas, or add rows, in a spreadsheet.':
  words: cell, row, column, formula, value, update, enter, insert, fill down, set, change, correct, plug in, sum, total, average, vlookup, range, A1, Excel, Google Sheets, worksheet, xlsx, entry, figure
  requests:
  - Set B4 to 250.
  - Add a row for March.
  - Put a sum under column C.
  - Rent went up. Change it to 950 in the sheet, but not for past months.
  - Fill that formula down.
  - Same in D7.
  - Can you insert a column for tax?
  - I mistyped Tuesday's sales, so correct that cell.
  - Log today's mileage in the workbook.
  - Could the last row show an average?
'scroll page: Scroll the current page or window.':
  words: scroll, down, up, page down, page up, top, bottom, further, lower, higher, wheel, swipe, slide, sideways, keep going, more, below, above, footer, comments, feed, section, screenful, nudge, rest of the page
  requests:
  - Scroll down.
  - Back to the top of the page.
  - Page down twice.
  - My hands are wet. Move the recipe down, but not past the method.
  - Go to the very bottom.
  - A bit further.
  - Can you show what's below this?
  - I missed the headline, so nudge the page up.
  - Slide the table sideways.
  - Could we get down to the comments?
'press hotkey: Press a key or keyboard shortcut.':
  words: shortcut, key, combo, combination, keystroke, keypress, hit, tap, hold, ctrl, control, alt, shift, command, cmd, option, enter, return, escape, tab, spacebar, arrow, F5, function key, Windows key
  requests:
  - Press Enter.
  - Hit ctrl S.
  - Send command shift T.
  - A dialog popped up. Tap Escape, not Enter.
  - Hold shift and press tab.
  - F5 again.
  - Can you do ctrl Z?
  - My keyboard's spacebar is broken, so press it for me.
  - Down arrow three times.
  - Would you hit the Windows key?
'log out: Sign the current user out of the computer.':
  words: sign out, log off, logout, sign off, end session, switch user, change user, account, profile, leave, exit session, someone else, shared PC, library computer, hot desk, guest, login, hand over, my turn, finished, shift over, Windows, Mac, current user, signed in
  requests:
  - Log me out.
  - Sign out of Windows.
  - End my session.
  - My sister needs the PC. Sign me off, but don't shut it down.
  - Switch user.
  - Now log off.
  - Can you get me out of this account?
  - My shift's over and it's a hot desk, so sign me out.
  - I shouldn't stay signed in on this library machine.
  - Would you log the guest off?
'get network info: Show the IP address and network connection details.':
  words: IP, IP address, MAC address, ipconfig, ifconfig, gateway, subnet, DNS, adapter, interface, ethernet, LAN, local, public, IPv4, IPv6, DHCP, connected, online, connection, signal strength, which network, router address, status, details
  requests:
  - What's my IP?
  - Show network details.
  - Which network am I on?
  - IT asked for my MAC address. Look it up, don't change anything.
  - Tell me the default gateway.
  - And the DNS?
  - Am I on ethernet or wireless?
  - I'm setting up a printer and need this PC's local address.
  - List my adapters.
  - Is this machine online?
'test internet speed: Measure download speed, upload speed and latency.':
  words: speed test, speedtest, bandwidth, Mbps, megabits, ping, latency, jitter, lag, buffering, slow internet, broadband, fibre, connection, throughput, how fast, download speed, upload speed, Ookla, ISP, provider, choppy, crawling, measure, paying for
  requests:
  - Run a speed test.
  - How fast is my internet?
  - Measure my upload speed.
  - Films keep buffering. Test the connection, but don't reset the router.
  - Check my ping.
  - Test it again.
  - Am I getting the 500 meg I pay for?
  - I've a video interview soon, so see if the broadband is up to it.
  - The wifi is crawling, get me some numbers.
  - What's my latency like?
'connect vpn: Connect to or disconnect from a VPN.':
  words: VPN, tunnel, NordVPN, ExpressVPN, WireGuard, OpenVPN, AnyConnect, GlobalProtect, Tailscale, Proton, corporate network, work network, intranet, remote access, server, location, country, hide IP, private, secure connection, public wifi, turn on, turn off, disconnect, reconnect
  requests:
  - Connect to the VPN.
  - Turn off NordVPN.
  - Bring up the work tunnel.
  - I'm on airport wifi. Put the VPN on, but not a US server.
  - Reconnect WireGuard.
  - Try the Dutch server.
  - Can you get me onto the company network?
  - I'm working from home and need the intranet, so start AnyConnect.
  - Drop the tunnel now.
  - Could you switch my VPN to London?
'create shortcut: Create a shortcut, alias or symbolic link to a file, folder or app.':
  words: shortcut, alias, symlink, symbolic link, soft link, hard link, ln, mklink, pointer, points to, launcher, icon, desktop icon, pin, dock, taskbar, Start menu, quick access, one click, handy, lnk, target, sidebar, link to, easy to reach
  requests:
  - Make a desktop shortcut to Reports.
  - Symlink current to release3.
  - Pin Excel to the taskbar.
  - I open this folder daily. Put an alias on the desktop, not a copy.
  - Add Slack to the dock.
  - One for Photos too.
  - Can I get to that file in one click?
  - Dad can never find Skype, so give him an icon for it.
  - Create a soft link to the config.
  - Could this app have a launcher?
'take webcam photo: Capture a photo with the computer''s camera.':
  words: webcam, camera, cam, selfie, photo of me, picture of me, snap, shoot, capture, headshot, mugshot, portrait, profile pic, Photo Booth, FaceTime camera, say cheese, smile, pose, hold up, countdown, retake, still, front camera, built-in, badge photo
  requests:
  - Take a webcam photo.
  - Snap a selfie.
  - Get a picture of me with the laptop camera.
  - I need a badge photo. Shoot one now, but no filter.
  - Capture what I'm holding up to the cam.
  - Retake it, I blinked.
  - Can you take my profile pic?
  - The cat's on my shoulder, so grab a shot with the camera.
  - We're all posing, say cheese.
  - Would you do a quick headshot?
'get file checksum: Compute or verify a file''s hash.':
  words: checksum, hash, md5, md5sum, sha1, sha256, sha512, shasum, crc, crc32, digest, fingerprint, verify, validate, integrity, corrupted, intact, tampered, genuine, match, published, compute, calculate, iso, download
  requests:
  - Get the SHA256 of ubuntu.iso.
  - Hash this file.
  - Verify the checksum.
  - The download stalled twice. Check its hash, but don't run it.
  - Compute an md5 for backup.tar.
  - SHA512 instead.
  - Does its digest match the published one?
  - I'm posting a release and need a fingerprint for the zip.
  - Confirm the image arrived intact.
  - What's the CRC of that archive?
'format drive: Erase and format a disk or removable drive.':
  words: format, reformat, wipe drive, erase disk, initialise, blank, partition, file system, FAT32, exFAT, NTFS, APFS, ext4, mkfs, Disk Utility, diskpart, quick format, USB stick, thumb drive, SD card, external, SSD, start fresh, unreadable, volume
  requests:
  - Format the USB stick.
  - Reformat this SD card as exFAT.
  - Initialise the new SSD.
  - I'm giving this thumb drive away. Wipe it, but not my backup disk.
  - Quick format drive E.
  - NTFS instead.
  - Can you set this disk up for both Mac and Windows?
  - The camera rejects the card, so blank it as FAT32.
  - Erase the external and start fresh.
  - Could that stick be made ext4?
