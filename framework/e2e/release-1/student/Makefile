# Each target is an npm script too: npm run grade does what make grade does.
export MAZEGRADE_CALL := $(value CALL)

.PHONY: help grade play watch trace doc

help:
	@echo "make grade  check your code, and see what to mend next"
	@echo "make play   play the game in your browser"
	@echo "make watch  check again every time you save"
	@echo "make trace  see a task run line by line, with TASK=name"
	@echo "make doc    draw your code as a class diagram"

grade:
	@node lib/mazegrade.mjs grade

play:
	@node lib/mazegrade.mjs play

watch:
	@node lib/mazegrade.mjs grade --watch

trace:
	@node lib/mazegrade.mjs trace "$(TASK)" $(if $(CALL),--call "$$MAZEGRADE_CALL")

doc:
	@node lib/mazegrade.mjs diagram
