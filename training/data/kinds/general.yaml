# Model-written: goals that name no tool, for the general tools that reach them.
'run shell command: Execute a command in the terminal and return its output.':
  requests: [Which version of node is on this box?, Get the project building again., Is anything listening on 5432?,
    Find out why the linter is unhappy., Bump the dependencies., How many lines of Go are in here?, Set up a virtualenv.,
    See if it compiles now., Clear out the old log files., Start the dev server., What's eating the disk?, Try it and see what it prints.,
    Make the script executable., Check that the tests still pass., Bring the containers up., Tar up the output folder.,
    Work out what this repository does., The import is failing; investigate., Regenerate the lock file., Who am I logged in as?]
'edit source file: Replace a piece of text in a file with new text.':
  words: patch, fix, change, replace, refactor, implement, rename, tweak, modify, code
  requests: [Fix the off-by-one in the pager., Give the login form a remember-me box., Rename that variable to total.,
    Handle the case where the list is empty., Make the header sticky., Add logging to the upload handler., Use a dict here instead.,
    Raise the timeout to thirty seconds., Correct the typo in the README., Implement the missing sort function., Get rid of the unused import.,
    Support CSV as well as JSON., This should be async., Put a docstring on parse., Switch the port to 9000 in the config., Make the button green.]
'write file: Write content to a file, creating or overwriting it.':
  requests: [Write me a script that renames photos by date., Scaffold a small Flask app., I need a Dockerfile for this.,
    Put that in a markdown file., Add a unit test for the parser., Give the project a licence., Save your answer for me., Build a snake game.]
'read file: Return the contents of a text file at a given path.':
  requests: [Why does main.py crash on start?, Review utils.js for me., Explain how server.go handles errors., Is there a bug in calc.py?,
    Which port does config.toml use?, Does the changelog mention version 2?, Check my essay.md for mistakes.]
'execute code: Run a piece of Python and return the result.':
  requests: [What is the 200th prime?, Plot a sine wave., Simulate ten thousand coin flips., How many days have I been alive if I was born on 3 May 1990?,
    Fit a line through these points., Check whether this regex matches., Shuffle these names into four teams., Work out the checksum of this string.]
'search web: Search the internet and return the top results.':
  requests: [Who won the marathon this year?, Is the ferry strike still on?, When does the new season come out?, What are people saying about that phone?,
    How much is a parking permit in Leeds these days?, Has the bug been fixed upstream?, Who is the mayor there now?, What time does the museum close today?]
'run sql query: Execute a SELECT query on the database and return the rows.':
  words: query, sql, statement
  requests: [How many subscribers signed up last month?, Which supplier do we spend most with?, What's the average age of our patients?,
    Who hasn't paid yet?, Give me the five best-selling albums., Is there a pupil called Novak?, What did the Leeds branch take in March?,
    How much does the oak table cost?, Which flights have no pilot assigned?, List the tenants whose lease ends this year.,
    Who wrote the most articles?, What is the total of all open invoices?, Do we still have any size 9 boots?, When did Ines join?,
    Which team has the fewest players?, Count the bookings for each room., What's Mr Adeyemi's address on file?, Find the oldest unsold car.]
'modify database rows: Execute an INSERT, UPDATE or DELETE statement on the database.':
  words: query, sql, statement
  requests: [Marco has moved to Turin; update his record., Add a new supplier called Brightway., Raise every fare by five percent.,
    Take the cancelled bookings out., The kettle is now 24.50., Mark invoice 88 as paid., Enrol Hana in chemistry., We sold three more tents.,
    Remove the pupils who left., Correct the spelling of Lindgren., Set all expired passes to inactive., Record a donation of 40 from Sam.]
'write file: Create a new file, or overwrite one, with the given content.':
  words: path, content
  requests: [Write a limerick about Mondays to fun.txt., Save a cover letter for a barista job as letter.md., Put a sonnet in love.txt,
    Create notes.md with three ideas for dinner., Compose an apology and keep it in sorry.txt., Implement quicksort in sort.py.,
    Jot down a toast for the wedding in toast.txt., Make a README that describes a to-do app., I want a bedtime story in story.txt.,
    Store a JSON config with debug off in app.json., Draft a privacy policy into privacy.html., Generate ten sample names in names.csv.,
    Write a function that checks for primes and save it., Leave a hello message in greeting.txt., Make an empty todo.txt.]
