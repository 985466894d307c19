# The words of class lists. Every language's are tried, whatever the language of the config.
# Case, spaces and punctuation do not count.

# Headings
pupil: [pupil, pupils, student, students, child, children, learner, learners]
whose: [pupil, pupils, student, students, child, childs, learner, of pupil, of student, of child]  # beside another heading
name: [name, names, full name, display name]
first: [first, first name, first names, given name, given names, forename, forenames, legal first name, legal forename]
called: [preferred name, preferred first name, preferred forename, known as]
last: [last, last name, surname, family name, legal last name, legal surname]
and: [and]
level: [level, difficulty]
table: [table, table group, table number, group, team]
language: [language, home language, first language, native language, mother tongue]
support: [support, supports, support needs, accommodations]
grade: [grade, grade level, year group, school year]
role: [role, type]
# A heading with one of these in it is about somebody else.
adult: [guardian, parent, carer, mother, father, contact, teacher]

# Rows
labels:  # a row of only these words, headings and numbers is no pupil; * stands for the start of a compound
  [class, school, teacher, roster, total, totals, subtotal, pupils, students, report, average, avg, median,
   std, deviation, score, overall, printed, exported, updated, possible, group, table, boys, girls, absent,
   deadline, maximum, minimum, highest, lowest, weighting]
maybe-labels: [list, count, grade, year, page, date, points, sum, mean, team, room, due, weight, of]  # these are names too
dates:  # with a number, they are a date
  [monday, tuesday, wednesday, thursday, friday, january, february, march, april, may, june, july, august,
   september, october, november, december, autumn, spring, term, week]
members: [member, attendee, participant]  # in a column of roles, as are the next
staff: [teacher, assistant, staff, instructor, owner, organizer, organiser]
particles: [af, al, bin, bint, da, de, del, den, der, di, dos, du, el, ibn, la, le, los, van, von, y]  # in a name
suffixes: [jr, sr, ii, iii, iv]  # after a name and a comma
nothing: [n/a, none, "no"]  # in a cell that could be left empty
truth-values: ["true", "false"]  # as a spreadsheet shows them
