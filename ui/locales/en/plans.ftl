ready-for =
    { $name ->
       *[pattern] Maths · ages 9–14 · 50 minutes
        [recursion] Computing · from 14 · 50 minutes
    }
ready-about =
    { $name ->
       *[pattern] Solve small towers, find the rule, and predict a tall one.
        [recursion] Put it in order, choose its pegs, then write it in Python.
    }
ready-plan = Plan and sheets
ready-own = Your own
ready-own-about = Any puzzles or exercises, with or without help.
ready-new = New assignment
plan-sheet =
    { $sheet ->
       *[plan] Plan
        [worksheet] Worksheet
        [key] Answer key
    }
plan-heading =
    { $heading ->
       *[aim] Aim
        [needs] You need
        [steps] The lesson
        [paper] With no devices
        [further] For those who finish early
    }
plan-minutes = { $minutes } min
plan-aim =
    { $lesson ->
       *[pattern] Pupils find how the fewest moves grow with the number of discs, put the rule into words, and use it to predict.
        [recursion] Students solve a problem by solving a smaller one twice, write that as a recursive function, and learn from their mistakes.
    }
plan-needs =
    { $lesson ->
       *[pattern] A projector, your own device with a camera, and a phone, tablet or computer for each pupil or pair.
        [recursion] A projector, your own device with a camera, and a device for each student or pair. They should know functions and “if” in Python. Each device downloads Python at its first run, so allow for a slow network.
    }
plan-pattern =
    { $step ->
       *[rules] Show the rules with a few moves: one disc at a time, and never on a smaller one. Ask for guesses at the moves that five discs take. Press Start, and let pupils scan the code.
        [play] Pupils solve 1 to 5 discs, and try again when they hear that it can be done in fewer. Ask anyone who is stuck: where must the smaller discs be when the largest moves?
        [think] Pupils write their rule in words, and predict 6 and 10 discs. Ask: how does each count come from the one before? Their devices do not tell them the answers.
        [collect] Pupils press Hand in. Press Collect, and let them show their codes to your camera. With the projector off, read their rules and hide any that should not be shown.
        [discuss] Press Discuss. Compare the counts, and watch a best game, pausing when the largest disc moves. Let the class test each rule, and argue for a prediction. Show the answer last.
    }
plan-recursion =
    { $step ->
       *[rules] Solve three discs on the projector, and stop when the largest moves. Ask: what has happened to the other two, and what must happen next? Press Start, and let students scan the code.
        [play] Students put the four lines in order, and then choose the pegs of each call. When a run fails, have them step back through it and say what the program did, before they change it.
        [think] Students write the function in Python, on an empty page. Ask: when does it stop, and what is smaller in each call?
        [collect] Students press Hand in, whether or not all has passed. Press Collect, and let them show their codes to your camera. Your device runs each program again.
        [discuss] Press Discuss. See how many passed, and then the commonest mistakes. Ask what each program will do, and click to run it. Which line would mend it?
    }
plan-paper =
    { $lesson ->
       *[pattern] Print the worksheet for each pair, and bring scissors. Its second page has discs to cut out, and three places for them. One moves while the other counts. Gather the best counts on the board, and end with the answer key.
        [recursion] Print the worksheet for each student. Let them act out the calls with coins of three sizes, one student for each call, and compare their moves with the answer key.
    }
plan-further =
    { $lesson ->
       *[pattern] Can you find the count for 20 discs without working out all those before it? How many times does each disc move?
        [recursion] How many calls does a tower of n discs make? Then try “Neighbours only” in the Workshop, under Learn.
    }
sheet-rules = Move the whole tower from A to C. Move one disc at a time, and never put a disc on a smaller one.
sheet-pattern =
    { $question ->
       *[counts] Solve each tower in as few moves as you can. Write down your best.
        [largest] Just before the largest disc moves to C, where are all the other discs?
        [rule] How does each count come from the one before? Write your rule in words.
        [predict] Use your rule to predict the fewest moves for these towers.
        [why] Why does your rule work? Think of what happens before and after the largest disc moves.
    }
sheet-pattern-key =
    { $question ->
       *[largest] They are all on B, in one tower.
        [rule] Double the count before it, and add 1. Or multiply 2 by itself, once for each disc, and take away 1.
        [why] The smaller tower has to move twice: first out of the way, and then back on top. In between, the largest disc moves once.
    }
sheet-cut = Cut out these discs.
sheet-places = Pile them on A, with the largest at the bottom.
sheet-recursion =
    { $question ->
       *[steps] Suppose that you can already move a tower of 3 discs anywhere. How would you move 4 discs from A to C, in three steps?
        [fill] Fill in the gaps, so that the function moves n discs from src to dst, with via as the spare peg.
        [trace] Write down each move that this call makes, in order.
        [stop] What would happen without the line that begins with “if”?
        [count] How many moves does the function make for n discs? Why?
    }
sheet-recursion-key =
    { $question ->
       *[steps] Move the top 3 discs from A to B. Move disc 4 from A to C. Move the 3 discs from B to C.
        [stop] The calls would go on to 0, −1, −2 and so on, and never reach a move. Python would stop with a RecursionError.
        [count] One less than 2 to the power of n. A tower takes twice the moves of the next smaller tower and one more, and no discs take no moves.
    }
