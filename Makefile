COURSE ?= lab
SUBMISSION ?= student-template/$(COURSE)

# Recipes read these from the environment, so that spaces, quotes and $ in them stay text.
export COURSE SUBMISSION TASK
export MAZEGRADE_CALL := $(value CALL)

MAZEGRADE := node lib/mazegrade.mjs
INSTALLED := node_modules/.package-lock.json
SOURCES := $(shell find framework scripts/build scripts/build.ts -type f ! -name '*.test.ts' ! -path '*/e2e/*')

.PHONY: all lib dist check grade watch play trace doc test test-all unit bench clean help

all: lib

lib: lib/mazegrade.mjs ## compile the framework into lib/

dist: lib ## write dist/<course>.html, and a folder and a zip, for students
	@$(MAZEGRADE) dist --course "$$COURSE"

check: lib ## prove that the course is sound
	@$(MAZEGRADE) check --course "$$COURSE"

grade: lib ## grade SUBMISSION
	@$(MAZEGRADE) grade "$$SUBMISSION" --course "$$COURSE"

watch: lib ## grade SUBMISSION again at every save
	@$(MAZEGRADE) grade "$$SUBMISSION" --course "$$COURSE" --watch

play: lib ## play the course with the code of SUBMISSION
	@$(MAZEGRADE) play "$$SUBMISSION" --course "$$COURSE"

trace: lib ## show TASK's first failing case, or CALL, line by line
	@$(MAZEGRADE) trace "$$TASK" "$$SUBMISSION" --course "$$COURSE" $${MAZEGRADE_CALL:+--call "$$MAZEGRADE_CALL"}

doc: $(INSTALLED) ## write the API reference into docs/api/
	@npx tsx scripts/doc.ts

test: lib ## run the tests
	@npx tsx scripts/ensure-browser.ts
	npx vitest run

test-all: ## run the slowest tests too
	@THOROUGH=1 $(MAKE) test

unit: lib ## run the unit tests alone, in under a minute
	npx vitest run --exclude 'framework/e2e/**' --exclude scripts/doc.test.ts

bench: lib ## measure speed and memory beside vitest, with options in BENCH
	@npx tsx scripts/bench.ts $(BENCH)

clean: ## remove what was built
	rm -rf lib dist docs/api node_modules/.cache/mazegrade

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "make %-8s %s\n", $$1, $$2 }'
	@echo
	@echo "COURSE= names the course (now $$COURSE), and SUBMISSION= a folder with a src/ in it."

lib/mazegrade.mjs: $(INSTALLED) $(SOURCES) package.json
	npx tsx scripts/build.ts

$(INSTALLED): package-lock.json
	npm ci --ignore-scripts --include=dev
