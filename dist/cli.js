#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);
import {
  Diagnostics,
  EXIT,
  FORMAT_NAMES,
  FormatError,
  HistoryBranch,
  PAIRING_NAMES,
  Preflight,
  RENDERERS,
  RESULTS_FILE,
  ResultsFolder,
  Variables,
  WORKLOAD_KINDS,
  abortOnSignals,
  allSteps,
  assess,
  bisect,
  claimsOf,
  commandsIn,
  commentsOf,
  composeHistory,
  containersIn,
  countBars,
  definedNames,
  describePlan,
  descriptionOf,
  exitCodeOf,
  exitCodeOfFailure,
  filledIn,
  gitIn,
  historyOf,
  imageContainersIn,
  inCell,
  isAlwaysPulled,
  isDuration,
  isKustomization,
  judgeFor,
  layOut,
  loadConfig,
  matches,
  meaningOf,
  mentions,
  mergeShards,
  milliseconds,
  missingFiles,
  objectsIn,
  observe,
  originOf,
  outcomeOf,
  parseFormula,
  parseImage,
  parseOutput,
  pathOfStep,
  placeVariants,
  planOf,
  podSpecOf,
  readResults,
  readRun,
  recordOf,
  referencesIn,
  renderHelm,
  renderHistoryPage,
  renderJson,
  renderManifests,
  renderSteps,
  renderText,
  requireDocker,
  require_dist,
  resolveScale,
  restoreFields,
  resultsOf,
  runGate,
  savedFailures,
  scriptText,
  splitField,
  stepsAround,
  stringWidth,
  templateText,
  textOfDocument,
  toolEnvironmentOf,
  toolsNeededBy,
  totalsIn,
  tryLock,
  valuesOf,
  variablesOf,
  variablesReadBy,
  wantedFields,
  warningsAboutBars,
  withReleases
} from "./chunk-RSXMGYZH.js";
import {
  cleanUpAfter
} from "./chunk-CRLVCSWM.js";
import {
  ConfigError,
  FORMAT,
  FoldedDisplay,
  Secrets,
  array,
  cellsOf,
  defused,
  describeCell,
  describeProblem,
  groupsOf,
  looseObject,
  object,
  parseAssignments,
  parseCount,
  parseShard,
  parseSweep,
  record,
  results,
  statusLine,
  string,
  union,
  unknown,
  withHost,
  withoutCredentials
} from "./chunk-TWSWNB45.js";
import {
  parseShare,
  parseUnit
} from "./chunk-6AJRLEW7.js";
import "./chunk-FROGARBU.js";
import {
  PINNED_VERSIONS
} from "./chunk-77YRDVXK.js";
import {
  explained,
  filesBeside,
  lastLines,
  listed,
  plural,
  printable,
  readText,
  showSpan,
  unlessStopped
} from "./chunk-IJWKZKME.js";
import {
  ExperimentError,
  Interrupted,
  UsageError,
  messageOf
} from "./chunk-SUFVDB2M.js";
import "./chunk-IHMHXI4Z.js";
import "./chunk-UT6RLPZF.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-CPFHWEQP.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write2) => write2(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code) => {
          code = code ?? 1;
          if (!exitCallback) {
            process2.exit(code);
          } else {
            exitCallback(
              new CommanderError2(
                code,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown2) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown2));
          } else {
            return subCommand._parseCommand(operands, unknown2);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown2) {
        const parsed2 = this.parseOptions(unknown2);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed2.operands);
        unknown2 = parsed2.unknown;
        this.args = operands.concat(unknown2);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown2);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown2);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown2
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed2.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed2.unknown.length > 0) {
            this.unknownOption(parsed2.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown2);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown2);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown2);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown2);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown2 = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown2) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown2;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown2.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown2.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown2.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown: unknown2 };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code = config.code || "commander.error";
        this._exit(exitCode, code, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text = helper.formatHelp(this, helper);
        if (context.hasColors) return text;
        return this._outputConfiguration.stripColor(text);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write2 = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write: write2, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text === "function") {
            helpStr = text({ error: context.error, command: context.command });
          } else {
            helpStr = text;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// src/cli/main.ts
import { homedir, tmpdir } from "node:os";
import { join as join9 } from "node:path";
import { createInterface } from "node:readline";
import { isatty } from "node:tty";

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/cli/commands.ts
import { realpathSync } from "node:fs";
import { resolve as resolve2 } from "node:path";

// package.json
var package_default = {
  name: "perf-gate",
  version: "0.1.0",
  description: "Measures a change with its feature gates off and on, on kind, and says whether it clears your bars",
  license: "MIT",
  type: "module",
  engines: {
    node: ">=20.20"
  },
  bin: {
    "perf-gate": "dist/cli.js"
  },
  exports: {
    ".": {
      types: "./dist/lib.d.ts",
      default: "./dist/lib.js"
    }
  },
  files: [
    "dist",
    "action.yml",
    "perf-gate.schema.json"
  ],
  scripts: {
    generate: "node scripts/generate.js",
    screenshot: "tests/with-tools node scripts/screenshot.js",
    bundle: "node scripts/bundle.js",
    lint: "biome check --error-on-warnings .",
    format: "biome check --write .",
    types: "tsc --noEmit && tsc --noEmit -p src/report/html/browser",
    test: "vitest run --project quick",
    "test:slow": "vitest run --project slow",
    "test:kind": "tests/with-tools vitest run --project kind",
    bench: "node bench/run.js"
  },
  devDependencies: {
    "@actions/artifact": "6.3.1",
    "@actions/core": "3.0.1",
    "@actions/github": "9.1.1",
    "@actions/tool-cache": "4.0.0",
    "@biomejs/biome": "2.6.11",
    "@exodus/bytes": "1.16.0",
    "@octokit/openapi": "24.0.0",
    "@stdlib/stats-base-dists-normal-quantile": "0.3.1",
    "@stdlib/stats-base-dists-t-quantile": "0.2.3",
    "@types/d3-scale": "4.0.9",
    "@types/d3-selection": "3.0.14",
    "@types/node": "20.19.43",
    "@types/picomatch": "4.0.3",
    "@types/yauzl": "3.4.0",
    ajv: "8.20.0",
    commander: "14.0.3",
    "csv-parse": "7.0.3",
    "csv-stringify": "6.9.0",
    "d3-flame-graph": "5.0.0",
    "d3-scale": "4.0.3",
    "d3-selection": "3.0.1",
    devalue: "6.0.4",
    esbuild: "0.28.2",
    "fast-check": "4.11.1",
    "fast-xml-parser": "5.12.1",
    "fastest-levenshtein": "1.0.16",
    fflate: "0.8.4",
    "js-tokens": "10.0.3",
    jsep: "1.6.0",
    "markdown-table": "3.1.0",
    micromark: "4.0.3",
    "micromark-extension-gfm": "3.0.0",
    picomatch: "4.0.7",
    "playwright-core": "1.66.1",
    "pprof-format": "2.4.0",
    "shell-quote": "1.12.1",
    "string-width": "7.2.0",
    typescript: "7.1.2",
    undici: "7.30.5",
    vitest: "4.1.12",
    yaml: "2.9.1",
    yauzl: "3.4.0",
    zod: "4.6.7"
  }
};

// src/commands/judge.ts
var OTHER_EXPERIMENT = {
  code: "other-experiment",
  message: "The config differs from the one that was measured in more than its metrics. The numbers are those of the old one."
};
function judgeSaved(path, configPath) {
  const saved = readResults(path);
  const { record: record2, overrides, experiment, latestTag } = readRun(path, saved);
  const written2 = withReleases(loadConfig(configPath, overrides, void 0), latestTag);
  requireSameSides(written2, record2.cells, saved.variants);
  const counts = record2.cells.map(({ rounds: rounds2 }) => rounds2).filter(Boolean);
  const rounds = {
    ...written2.rounds,
    min: Math.min(written2.rounds.min, ...counts),
    max: Math.max(written2.rounds.max, ...counts)
  };
  const config = {
    ...written2,
    rounds,
    pairing: saved.pairing === "switch" ? { ...written2.pairing, deploysOnce: true } : written2.pairing
  };
  const judge = judgeFor(config);
  const cells = record2.cells.map((cell) => {
    const own = config.cells[cell.index];
    const metrics = own ? inCell(config, own).metrics : [];
    const observed = { ...cell, observations: cell.observations.flatMap((each) => observeAgain(each, metrics)) };
    return cell.rounds >= rounds.max || judge.shouldStop(observed) ? observed : { ...observed, isOutOfTime: true };
  });
  const warnings = config.experiment === experiment ? [] : [OTHER_EXPERIMENT];
  const results2 = resultsOf({ command: "run", config, overrides, warnings }, judge, { ...record2, cells }, true);
  const rig = [...saved.rig, ["Judged", `from the saved rounds in ${path}, with nothing run`]];
  return { ...results2, rig, profiles: saved.profiles, origin: void 0, commits: void 0 };
}
function observeAgain(run3, metrics) {
  const results2 = [...run3.loads].flatMap(
    ([name, load]) => load.saved ? [[name, { ...load, ...restoreFields(load.saved) }]] : []
  );
  const due = metrics.filter(({ isOnce }) => !isOnce || run3.round === 1);
  const loads = new Map(
    [...run3.loads].map(([name, load]) => [name, withUnreadFailures(load, wantedFields(metrics, name))])
  );
  return observe(run3, due, new Map(results2)).map((each) => ({ ...each, loads }));
}
function withUnreadFailures(load, wanted) {
  if (!load.work || !load.saved) return load;
  const unread = savedFailures(load.saved).filter(([name]) => !wanted.includes(name));
  return { ...load, work: { ...load.work, failureFields: new Map([...unread, ...load.work.failureFields ?? []]) } };
}
function requireSameSides(config, cells, measured) {
  const lacking = config.variants.filter(({ label }) => !measured.includes(label)).map(({ label }) => label);
  if (lacking.length > 0)
    throw new UsageError(
      `The results have no ${listed(lacking)}, only ${listed(measured)}. Run ${config.file} itself.`
    );
  const places = (all) => all.map(({ labels }) => describeCell(labels)).join("; ");
  if (places(cellsOf(config.cells, config.shard)) !== places(cells))
    throw new UsageError(`The results are of another sweep than that of ${config.file}. Run it itself.`);
}

// src/cli/options.ts
function collect(value, earlier = []) {
  return [...earlier, value];
}
var CONFIG_HELP = "a config file, or a folder with a perf-gate.yml";
function varOption() {
  return new Option("--var <NAME=value>", "set a variable; may be repeated").argParser(collect);
}
function formatOption() {
  return new Option("--format <format>", "how to print the report").choices(Object.keys(RENDERERS)).default("text");
}
function conclude(results2, format, terminal) {
  terminal.print(format === "text" ? RENDERERS.text(results2, terminal.columns) : RENDERERS[format](results2));
  terminal.setExitCode(exitCodeOf(results2));
}
function signalFor({ environment: environment2, display }) {
  return abortOnSignals((message) => display.log(message), Boolean(environment2.GITHUB_ACTIONS));
}
function hosted(terminal, work) {
  const { environment: environment2, display } = terminal;
  return withHost({ environment: environment2, log: (message) => display.log(message), signal: signalFor(terminal) }, work);
}

// src/cli/watchdog.ts
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
var COMMAND = "clean-up-after";
function startWatchdog(scratch) {
  const script = `read -r _; [ ! -d "$2" ] || exec "$0" "$1" ${COMMAND} "$2"`;
  const watchdog = spawn("/bin/sh", ["-c", script, process.execPath, fileURLToPath(import.meta.url), scratch], {
    env: withoutCredentials(process.env),
    detached: true,
    stdio: ["pipe", "ignore", "ignore"]
  });
  watchdog.on("error", () => {
  }).unref();
  watchdog.stdin.unref();
}
function addWatchdogCommand(program3, { environment: environment2, display }) {
  program3.command(`${COMMAND} <scratch>`, { hidden: true }).action(async (scratch) => {
    await cleanUpAfter(scratch, { environment: environment2, log: (message) => display.log(message) });
  });
}

// src/cli/bisect-command.ts
function addBisectCommand(program3, terminal) {
  program3.command("bisect").description("find the first commit that fails a bar against a good one").argument("<good>", "a git ref from before the slowdown").argument("[bad]", "one from after it", "HEAD").option("--metric <label>", "go by this metric alone").option("--config <path>", CONFIG_HELP, ".").addOption(varOption()).option("--sweep <NAME=value>", "choose the cell of a sweep; may be repeated", collect).option("--out <folder>", "also write the results there, with the flame graph").addOption(new Option("--node-image <image>", "kind's node image").env("PERF_GATE_NODE_IMAGE")).option("--cluster-name <name>", "use this running kind cluster instead of making one").addOption(new Option("--format <format>", "how to print it").choices(["text", "json"]).default("text")).action((good, bad, flags) => run(good, bad, flags, terminal));
}
async function run(good, bad, flags, terminal) {
  const { environment: environment2, display } = terminal;
  const overrides = {
    vars: parseAssignments(flags.var ?? [], "--var"),
    sweep: parseSweep(flags.sweep ?? [], "--sweep"),
    nodeImage: flags.nodeImage || void 0,
    clusterName: flags.clusterName
  };
  const folder = flags.out === void 0 ? void 0 : new ResultsFolder(flags.out);
  const tools = { mirror: environment2.PERF_GATE_TOOL_MIRROR };
  const results2 = await bisect(
    { path: flags.config, good, bad, metric: flags.metric, overrides, folder, tools, clusterEnding: "delete" },
    { environment: environment2, display, signal: signalFor(terminal), secrets: new Secrets(), deferCleanup: startWatchdog }
  );
  const { bisection, ...last } = results2;
  terminal.print(
    flags.format === "json" ? renderJson({ ...bisection, results: last }) : renderText(results2, terminal.columns)
  );
  folder?.save(results2);
  terminal.setExitCode(exitCodeOf(results2));
}

// src/commands/compare.ts
import { statSync as statSync2 } from "node:fs";

// src/commands/repeated-files.ts
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
var LEAST_BYTES = 100;
function repeatedFiles(baseline, candidate, metrics) {
  const files = [...baseline, ...candidate];
  const twice = files.find((file, index) => files.indexOf(file) < index);
  const isTimed = metrics.some(({ unit }) => /^ms$|\/s$/.test(unit));
  const cause = twice ? `${twice} is given more than once` : isTimed && copyAmong(files);
  return cause ? [{ code: "repeated-file", message: `${cause}, so the rounds are not independent measurements.` }] : [];
}
function copyAmong(files) {
  const hashes = files.map((file) => createHash("sha1").update(readFileSync(file)).digest("hex"));
  const half = files.length / 2;
  const areSidesEqual = new Set(hashes).size > 1 && hashes.slice(half).every((each, round) => each === hashes[round]);
  const copy = files.findIndex(
    (file, index) => hashes.indexOf(hashes[index] ?? "") < index && (areSidesEqual || statSync(file).size > LEAST_BYTES)
  );
  return copy < 0 ? void 0 : `${files[copy]} is a copy of ${files[hashes.indexOf(hashes[copy] ?? "")]}`;
}

// src/commands/compare.ts
var SOURCE = "file";
var [BASELINE, CANDIDATE] = ["Baseline", "Candidate"];
function compareFiles(comparison) {
  const { baseline, candidate } = comparison;
  if (baseline.length !== candidate.length) {
    throw new UsageError(
      `Files are paired in order, one a round, but there are ${baseline.length} for --baseline and ${candidate.length} for --candidate. Give as many of each.`
    );
  }
  const questions = questionsOf(comparison);
  const wanted = wantedFields(
    questions.map(({ formula }) => ({ formula, details: [] })),
    SOURCE
  );
  const ofFiles = [];
  const observations = [];
  let metrics;
  for (const [variant, files] of [
    [BASELINE, baseline],
    [CANDIDATE, candidate]
  ]) {
    for (const [index, file] of files.entries()) {
      const output = readFile(file, comparison, wanted);
      metrics ??= questions.map((question) => metricOf(question, output, comparison));
      checkUnits(file, output, metrics, comparison);
      ofFiles.push(...output.warnings.map((warning) => ({ ...warning, file, variant })));
      const result = {
        ...output,
        source: file,
        fields: output.field,
        attempts: output.attempts ? [output.attempts] : [],
        // A load tool's file holds no answers.
        work: output.work?.requests ? { ...output.work, isUnsampled: true } : output.work
      };
      observations.push(...observe({ variant, round: index + 1, sketches: [] }, metrics, /* @__PURE__ */ new Map([[SOURCE, result]])));
    }
  }
  const warnings = groupsOf(
    ofFiles,
    ({ code, variant, message }) => `${code} ${variant} ${message.replace(/[\d,]+/g, "")}`
  ).map(([{ code, message, file }, ...more]) => ({
    code,
    message: `${file}${more.length > 0 ? `, like ${plural(more.length, "other file")},` : ""} ${message}`
  }));
  const rounds = baseline.length;
  const columns = [BASELINE, CANDIDATE];
  const criteria = {
    metrics: metrics ?? [],
    bars: countBars(metrics ?? []),
    columns,
    rounds: { min: rounds, max: rounds },
    onInconclusive: "auto",
    maxErrors: /* @__PURE__ */ new Map([[SOURCE, comparison.maxErrors]])
  };
  const { rows, warnings: ofRows } = assess(criteria, { observations, rounds, isOutOfTime: false });
  return results.parse({
    format: FORMAT,
    title: "Comparison",
    complete: true,
    ...outcomeOf(rows, true),
    pairing: "files",
    variants: columns,
    rows,
    warnings: [...repeatedFiles(baseline, candidate, criteria.metrics), ...warnings, ...ofRows],
    rig: [
      [BASELINE, baseline.join(", ")],
      [CANDIDATE, candidate.join(", ")],
      ["Rounds", `${plural(rounds, "pair")} of files`]
    ]
  });
}
function questionsOf({ bars, metrics }) {
  const questions = /* @__PURE__ */ new Map();
  const ask2 = (written2) => {
    const label = written2.trim();
    const question = questions.get(label) ?? {
      label,
      formula: about(written2, () => parseFormula(label, SOURCE)),
      bars: []
    };
    if (totalsIn(question.formula).length > 0) throw new UsageError(`"${label}": compare has no total(). Use sum().`);
    questions.set(label, question);
    return question;
  };
  for (const written2 of bars) {
    const colon = written2.lastIndexOf(":");
    if (colon < 0)
      throw new UsageError(
        `--bar takes a formula, a colon and a bar, such as 'p99: under 10% higher', not "${written2}".`
      );
    ask2(written2.slice(0, colon)).bars.push(written2.slice(colon + 1).trim());
  }
  for (const written2 of metrics) ask2(written2);
  if (questions.size === 0)
    throw new UsageError("Say what to compare: --bar 'p99: under 10% higher', or --metric p99.");
  return [...questions.values()];
}
function about(written2, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(
      `"${written2}": ${error.message.replace('"unit:"', "--unit").replace(/"better: (\w+)"/g, "--better $1")}`
    );
  }
}
function readFile(file, { parse: format, by }, wanted) {
  let text;
  try {
    if (!statSync2(file).isFile()) throw new Error("it is not a regular file");
    text = readText(file);
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}`);
  }
  try {
    return parseOutput(text, { format }, wanted, { beside: filesBeside(file), by: by === void 0 ? [] : [by] });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new UsageError(`${file} ${error.message}.`);
  }
}
function metricOf({ label, formula, bars }, output, { unit, better, by }) {
  const meaning = meaningOf(formula, ({ name }) => output.meaning(name));
  const written2 = {
    value: label,
    bar: bars,
    unit: meaning.unit === void 0 ? unit : void 0,
    better: meaning.better ?? better
  };
  const scale = about(label, () => {
    const problems = [];
    const resolved = resolveScale(written2, meaning, [], problems);
    if (problems.length === 0) return resolved;
    const lacking = (by === void 0 ? referencesIn(formula) : []).map(({ name }) => output.field(name)).find((field) => "absent" in field);
    throw new UsageError(lacking && "missing" in lacking ? `${lacking.missing}.` : problems[0]?.message);
  });
  const sides = { variants: [BASELINE, CANDIDATE], baseline: BASELINE, candidate: CANDIDATE, judged: [CANDIDATE] };
  return {
    label,
    labels: {},
    by,
    formula,
    ...scale,
    ...sides,
    recorded: /* @__PURE__ */ new Map(),
    isOnce: false,
    isTotal: false,
    text: label,
    deltaStyle: "percent",
    details: []
  };
}
function checkUnits(file, output, metrics, { unit: given }) {
  for (const { label, formula, unit, factor, isAssumedShare, by } of metrics) {
    const own = meaningOf(formula, ({ name }) => output.meaning(name)).unit;
    const isLacking = by === void 0 && referencesIn(formula).some(({ name }) => "absent" in output.field(name));
    const assumed = parseUnit(own ?? given ?? (isAssumedShare ? "%" : ""));
    if (isLacking || assumed.base === unit && assumed.factor === factor) continue;
    throw new UsageError(
      `"${label}" is not in the same unit in ${file} as in the first file. Compare files of one kind.`
    );
  }
}

// src/cli/compare-command.ts
function addCompareCommand(program3, terminal) {
  program3.command("compare").description("judge other tools' saved output; one file is one round").requiredOption("--baseline <files...>", "the baseline's rounds").requiredOption("--candidate <files...>", "the candidate's, in the same order").option("--bar <formula: bar>", "such as 'p99: under 10% higher'; may be repeated", collect).option("--metric <formula>", "report it without a bar; may be repeated", collect).addOption(new Option("--parse <format>", "the files' format").choices(FORMAT_NAMES).default("auto")).option("--by <dimension>", "a row for each name, endpoint or k6 tag in the files").option("--unit <unit>", "of values whose file does not tell").addOption(new Option("--better <way>", "for values whose file does not tell").choices(["lower", "higher"])).option("--max-errors <share>", "the failed requests that a file may have (default: 1%)").option("--out <folder>", "also write the results there").addOption(formatOption()).action(({ bar = [], metric = [], out, format, ...rest }) => {
    if (rest.maxErrors !== void 0 && parseShare(rest.maxErrors) === void 0)
      throw new UsageError(`--max-errors takes a share such as 5% or 0.05, not "${rest.maxErrors}".`);
    const results2 = compareFiles({ ...rest, bars: bar, metrics: metric });
    if (out !== void 0) new ResultsFolder(out).save(results2);
    conclude(results2, format, terminal);
  });
}

// src/commands/validate-renderings.ts
var FORM = 'Write NAME:TAG, with the name in lower case and only letters, digits, "_", "." and "-" in the tag.';
function checkImageNames({ images }, variables, found) {
  for (const [index, { tag }] of images.entries()) {
    const path = ["images", index, "tag"];
    const [lacked] = variables.lackedBy(tag);
    if (lacked) found.unchecked.push({ path, message: `This name, since only a run knows $${lacked}.` });
    else if (!parseImage(variables.expand(tag)))
      found.errors.push({ path, message: `"${variables.expand(tag)}" is not a valid image reference. ${FORM}` });
  }
}
function checkRendering({ system, renderings }, programs, found) {
  const { build, setup, deploy, folder } = system;
  for (const { step, failure } of renderings) {
    if (!failure) continue;
    const path = pathOfStep(system, step);
    const tool = step.tools?.find((each) => !programs.has(each));
    const lacksTool = tool !== void 0 && failure.message.includes(tool);
    if (lacksTool || failure.message.includes("is not on PATH")) {
      const why = lacksTool ? `, since ${tool} is not on PATH.` : `. ${failure.message}`;
      found.unchecked.push({ path, message: `What this step makes${why}` });
      continue;
    }
    const isSure = build.length + setup.length + commandsIn(deploy).length === 0 && deploy.includes(step) && step.renderer?.isSureToFail?.(folder, failure);
    const message = `This step does not render: ${causeOf(failure)}. Fix ${step.renderer?.source}.`;
    found.fault(
      { path, message },
      isSure ? void 0 : "It may only need the cluster, the network or an earlier step."
    );
  }
}
function causeOf({ output, message }) {
  const cause = /^Error: (.*(\n.+)*)/m.exec(output)?.[1] ?? (lastLines(output, 3) || message);
  return cause.replace(/\s+/g, " ").replace(/\.$/, "");
}

// src/commands/validate.ts
async function validate(host, config) {
  const tools = await toolNotes(host, config);
  const found = new Diagnostics();
  for (const problem of missingFiles(config)) found.fault(problem, "This fails unless build makes it.");
  await checkFirstCell(host, config, found);
  found.warnings.push(...config.benchmarks.flatMap((benchmark) => driverDoubts(host, config, benchmark)));
  for (const metric of config.metrics)
    for (const { message } of warningsAboutBars(metric))
      found.warnings.push({ path: ["metrics", metric.label, "bar"], message });
  return { tools, ...found };
}
function driverDoubts({ programs }, config, benchmark) {
  const fields = config.metrics.flatMap(
    ({ label, formula }) => referencesIn(formula).filter((each) => each.benchmark === benchmark.name && !splitField(benchmark, each.name).collector).map(({ name }) => ({ name, path: ["metrics", label, "value"] }))
  );
  const around = {
    benchmark: benchmark.name,
    folder: config.folder,
    variables: definedNames(config),
    exposed: Object.keys(config.expose)
  };
  return benchmark.driver.validate?.({ ...around, fields, isInherited: (name) => programs.inherits(name) }) ?? [];
}
async function toolNotes(host, config) {
  const notes = [];
  for (const tool of toolsNeededBy(config)) {
    if (tool === "docker") await requireDocker(host).catch(({ message }) => notes.push(message));
    else if (!host.programs.has(tool))
      notes.push(`${tool} is not on PATH, so a run will download ${PINNED_VERSIONS[tool]}.`);
  }
  return notes;
}
async function checkFirstCell(host, whole, found) {
  const [cell] = whole.cells;
  const hasCommands = commandsIn(allSteps(whole), whole.benchmarks).length > 0;
  const canRender = whole.cluster.rig.steps !== void 0 || !hasCommands || whole.pairing.deploysOnce;
  if (!cell || !canRender && whole.images.length === 0) return;
  const config = inCell({ ...whole, variants: whole.variants.map(({ ref: _, ...variant }) => variant) }, cell);
  const laidOut = await layOut(host, { ...config, secrets: {} });
  const saved = [...config.build, ...config.setup].flatMap(({ save }) => save ?? []);
  const standIns = Object.fromEntries([...Object.keys(config.secrets), ...saved].map((name) => [name, "1"]));
  const layout = { ...laidOut, variables: laidOut.variables.with(standIns) };
  const placed = placeVariants(layout, config.variants);
  for (const side of placed) checkImageNames(config, variablesOf(laidOut.variables, side, 1), found);
  if (!canRender) return;
  await checkDeploy(
    host,
    config,
    layout,
    placed,
    whole.variants.some(({ ref }) => ref !== void 0),
    found
  );
  noteLimits(whole, found);
}
async function checkDeploy(host, config, layout, placed, comparesCommits, found) {
  const preflight = new Preflight(config, placed, layout.variables);
  const context = {
    folder: config.folder,
    variables: layout.variables,
    toolEnvironment: toolEnvironmentOf(layout.setupSite)
  };
  const ofSetup = await renderSteps(host, config.setup, context);
  let isAllRendered = true;
  for (const variant of placed) {
    const variables = preflight.variablesAt(variant);
    const ofRun = await preflight.render(host, variant);
    const side = {
      system: config,
      variables,
      renderings: [...ofSetup, ...ofRun],
      commands: [...commandsIn(config.setup), ...preflight.commands()].map((command) => filledIn(command, variables)),
      comparesCommits,
      selectors: selectorsIn(config),
      loadImages: layout.loadImages
    };
    checkRendering(side, host.programs, found);
    config.cluster.rig.validate?.(side, found);
    isAllRendered &&= ofRun.every(({ failure }) => !failure);
  }
  const objection = (path, check) => check.catch((error) => {
    if (!(error instanceof ExperimentError)) throw error;
    found.errors.push({ path, atKey: true, message: error.message });
  });
  if (isAllRendered) await objection(["gates"], checkGates(host, config, preflight, found));
  else if (config.gates.length > 0) {
    const message = "Whether the gates reach the system, since a step was not rendered.";
    found.unchecked.push({ path: ["gates"], atKey: true, message });
  }
  if (config.pairing.isSideBySide) await objection(["pairing"], preflight.checkSidesCanCoexist(host));
}
function selectorsIn({ benchmarks, cluster }) {
  const key = cluster.rig.selector?.key ?? "";
  return benchmarks.flatMap(
    ({ name, collect: collect2 = {} }) => Object.entries(collect2).flatMap(
      ([collector, { written: written2 }]) => [written2, ...Object.values(written2)].flatMap(
        (query) => typeof query?.[key] === "string" && !query.namespace && !query[key].includes("$") ? [{ path: ["benchmarks", name, "collect", collector], text: query[key] }] : []
      )
    )
  );
}
async function checkGates(host, config, preflight, found) {
  if (config.pairing.deploysOnce) {
    for (const { message } of preflight.checkSwitch()) found.warnings.push({ path: ["switch"], atKey: true, message });
    return;
  }
  for (const { message } of await preflight.checkGatesReach(host))
    found.warnings.push({ path: ["gates"], atKey: true, message });
  const commands = preflight.commands();
  if (commands.length === 0) return;
  for (const gate of config.gates) {
    if (await preflight.reachOfGate(host, gate) === "something") continue;
    const place = { path: ["gates", gate], atKey: true };
    const isPassed = (steps) => mentions(JSON.stringify(steps), gate);
    if (isPassed(config.deploy.flatMap(({ renderer, written: written2 }) => renderer ? written2 : [])) && !isPassed(commands)) {
      const message = `The gate ${gate} changes nothing in the chart, and no command names it. Pass $${gate} to a value that the chart really uses.`;
      found.warnings.push({ ...place, message });
    } else if (!preflight.waitsForText()) {
      const message = `Whether ${gate} takes effect, since only a command could pass it on. "wait: {url, contains}" would prove it in a run.`;
      found.unchecked.push({ ...place, message });
    }
  }
}
function noteLimits(config, found) {
  const { build, setup, deploy, undeploy, benchmarks, cells, variants, pairing } = config;
  const note = (path, message) => found.unchecked.push({ path, atKey: true, message });
  const commands = [...build, ...setup, ...deploy, ...benchmarks.flatMap(stepsAround), ...undeploy].filter(
    ({ run: run3 }) => run3 !== void 0
  );
  const collisions = pairing.isSideBySide ? ", and whether the sides collide over it" : "";
  if (commands[0])
    note(
      pathOfStep(config, commands[0]),
      `The effect of ${plural(commands.length, "shell step")}${collisions}, since validate runs no command.`
    );
  if (cells.length > 1)
    note(["sweep"], `The ${plural(cells.length - 1, "other cell")} of the sweep, since only the first is rendered.`);
  if (deploy.some(({ renderer }) => renderer)) {
    for (const { label, ref } of variants)
      if (ref) note(["variants", label], `The files at "${ref}", since only the working tree is read.`);
  }
}

// src/init/init.ts
import { existsSync as existsSync3, mkdirSync, statSync as statSync3, writeFileSync } from "node:fs";
import { dirname as dirname9, join as join8, relative, resolve } from "node:path";

// src/init/choices.ts
var CLEAR_LEAD = 2;
var MOST_OFFERED = 9;
var MOST_NAMED = 5;
var Choices = class {
  constructor(ask2) {
    this.ask = ask2;
  }
  ask;
  doubts = [];
  doubt(text) {
    this.doubts.push(text);
  }
  /** The best candidate. If others come close, the user picks, or is told of them. */
  async choose({ prompt, subject }, candidates) {
    const [best, ...others] = ranked(candidates);
    const rivals = others.filter(({ score }) => best && best.score - score < CLEAR_LEAD);
    if (!best || rivals.length === 0) return best?.value;
    const picked = await this.pick(prompt, [best, ...others]);
    if (!picked) this.doubt(`${subject} is ${best.label}, but it could be ${few(labelsOf(rivals), "or")}.`);
    return (picked ?? best).value;
  }
  /** Undefined if nobody answers. The first is the default. */
  async pick(prompt, all) {
    const offered = all.slice(0, MOST_OFFERED);
    const lines = offered.map(({ label }, index) => `  ${index + 1}. ${label}
`);
    for (let text = `${prompt}
${lines.join("")}`; this.ask; text = `Type a number from 1 to ${offered.length}.
`) {
      const answer = (await this.ask(`${text}Number [1]: `))?.trim();
      if (answer === void 0) this.ask = void 0;
      else if (/^\d*$/.test(answer) && offered[Number(answer || 1) - 1]) return offered[Number(answer || 1) - 1];
    }
    return void 0;
  }
};
function ranked(candidates) {
  return candidates.toSorted((left, right) => right.score - left.score);
}
function scoreOf(...signs) {
  return signs.reduce((total, [points, holds]) => total + (holds ? points : 0), 0);
}
function few(items, conjunction = "and") {
  const rest = items.length - MOST_NAMED;
  return listed(rest > 1 ? [...items.slice(0, MOST_NAMED), `${rest} more`] : items, conjunction);
}
function labelsOf(items) {
  return items.map(({ label }) => label);
}

// src/init/deployment.ts
import { basename as basename5, dirname as dirname6, join as join4 } from "node:path";

// src/init/builds.ts
import { dirname as dirname2 } from "node:path";

// src/init/names.ts
var AUXILIARY = /^(examples?|samples?|demos?|docs?|testdata|fixtures?|tests?|testing|integrationtests?|e2e|hack|tools?|scripts?|contrib|benchmarks?|devcontainer|ci)$/;
var STOCK_SOFTWARE = /^(postgres(ql)?|pgbouncer|mysql|mariadb|mssql|mongo(db)?|redis|valkey|memcached|rabbitmq|kafka|zookeeper|nats|etcd|minio|clickhouse|cassandra|elasticsearch|opensearch|influxdb|prometheus|grafana|alloy|loki|tempo|jaeger(tracing)?|zipkin|otel|opentelemetry|fluent(bit|d)?|exporter|busybox|alpine|kubectl|keycloak|mailhog|localstack)$/;
function wordsIn(text) {
  return text.replace(/([a-z\d])([A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, "$1$3 $2").toLowerCase().match(/[a-z\d]+/g) ?? [];
}
function hasWord(text, pattern) {
  return wordsIn(text).some((word) => pattern.test(word));
}
function likeness(name, other) {
  const [words, wanted] = [wordsIn(name), wordsIn(other).join("")];
  let best = 0;
  for (let start = 0; start < words.length; start++)
    for (let end = start + 1; end <= words.length; end++)
      if (words.slice(start, end).join("") === wanted)
        best = Math.max(best, end < words.length ? 1 : start > 0 ? 2 : 3);
  return best;
}
function isAuxiliary(folder) {
  return folder.split("/").some((part) => AUXILIARY.test(part.toLowerCase().replace(/^[._]+|[-_]/g, "")));
}
function isStock(repository) {
  const name = repository.split("/").at(-1) ?? "";
  return hasWord(name, STOCK_SOFTWARE) || /(^|\/)(jaegertracing|otel|prom|fluent)\//.test(repository);
}
function asName(text) {
  const plain = String(text ?? "").toLowerCase().replace(/[_. ]/g, "-");
  return /[a-z][a-z0-9-]{0,48}[a-z0-9]/.exec(plain)?.[0] ?? "app";
}

// src/init/sources.ts
import { basename, dirname, join } from "node:path";
var NAMESPACE = "own";
var MOST_AT_ONCE = 4;
var FOR_A_LAPTOP = /^(dev|development|local|kind|minikube|basic|default)$/;
var FOR_ELSEWHERE = /^(prod|production|staging|cloud|aws|eks|gcp|gke|azure|aks|openshift|istio|ha|secure)$/;
function sourcesIn(found) {
  const { folder, files, read, names } = found;
  const allCharts = files.filter((path) => basename(path) === "Chart.yaml").map(dirname);
  const isInChart = (path) => allCharts.some((chart) => path.startsWith(join(chart, "templates/")));
  const charts = allCharts.filter(
    (chart) => descriptionOf(join(folder, chart)).type !== "library" && !allCharts.some((parent) => dirname(chart) === join(parent, "charts"))
  );
  const yamls = files.filter((path) => /\.ya?ml$/.test(path) && !isInChart(path));
  const kustomized = [...new Set(yamls.map(dirname))].filter((each) => isKustomization(join(folder, each)));
  const isComponent = (each) => /^kind: *Component\b/m.test(read(join(each, "kustomization.yaml")) + read(join(each, "kustomization.yml")));
  const plain = yamls.filter((path) => !kustomized.includes(dirname(path)));
  const source = (kind, label, paths = [label]) => {
    const score = scoreOf(
      [2, kind === "chart"],
      [-6, isAuxiliary(/\.ya?ml$/.test(label) ? dirname(label) : label)],
      [1, names.some((name) => likeness(basename(label), name) > 0)],
      [1, hasWord(label, FOR_A_LAPTOP)],
      [-2, hasWord(label, FOR_ELSEWHERE)]
    );
    return { kind, label, paths, score };
  };
  return ranked([
    ...charts.map((chart) => source("chart", chart)),
    ...kustomized.filter((each) => !isComponent(each)).map((each) => source("kustomization", each)),
    ...manifestSets(found, plain).map(([label, paths]) => source("manifests", label, paths))
  ]);
}
function manifestSets({ read }, yamls) {
  const hasKind = (path, kind) => new RegExp(`^kind: *["']?(${kind})\\b`, "m").test(read(path));
  const manifests = yamls.filter(
    (path) => hasKind(path, "\\w+") && !hasKind(path, "Cluster|Config|Kustomization") && !/\{\{-? *[.a-z]/.test(read(path))
  );
  const withWorkloads = manifests.filter((path) => hasKind(path, "Deployment|StatefulSet|DaemonSet"));
  const folders = [...new Set(withWorkloads.map(dirname))];
  const within = (paths, folder) => paths.filter((path) => dirname(path) === folder);
  const pathsOf = (folder) => folder !== "." && within(manifests, folder).length === within(yamls, folder).length ? [folder] : within(manifests, folder);
  return folders.flatMap((folder) => {
    const workloads = within(withWorkloads, folder).flatMap(
      (path) => objectsIn(read(path), NAMESPACE).flatMap(({ kind, metadata }) => kind === "Deployment" ? metadata.name : [])
    );
    if (new Set(workloads).size < workloads.length) return within(withWorkloads, folder).map((path) => [path, [path]]);
    const supporting = [...new Set(manifests.map(dirname))].filter(
      (other) => dirname(folder) !== "." && [other, dirname(other)].includes(dirname(folder)) && !folders.includes(other) && within(manifests, other).some((path) => hasKind(path, "Namespace|Service|ServiceAccount|ConfigMap|Secret"))
    );
    const paths = pathsOf(folder);
    return [[folder === "." ? paths[0] ?? folder : folder, [...supporting.flatMap(pathsOf), ...paths]]];
  });
}
var Renderer = class {
  constructor(host, folder) {
    this.host = host;
    const variables = new Variables().with({ NAMESPACE });
    this.context = { folder, variables, toolEnvironment: { KUBECONFIG: "/dev/null" } };
  }
  host;
  context;
  underWay = Array(MOST_AT_ONCE).fill(void 0);
  /** Callers may ask for many at once. */
  render(source, values = {}) {
    const rendered = Promise.resolve(this.underWay.shift()).then(() => this.renderNow(source, values));
    this.underWay.push(rendered);
    return rendered;
  }
  async renderNow({ kind, label, paths }, values) {
    const { host, context } = this;
    const tool = { chart: "helm", kustomization: "kubectl", manifests: void 0 }[kind];
    if (tool && !host.programs.has(tool)) return { objects: [], failure: `${tool} is not on PATH` };
    try {
      if (kind === "chart") return await renderHelm(host, { chart: label, ...values }, context);
      const texts = await Promise.all(paths.map((path) => renderManifests(host, path, context)));
      return { objects: objectsIn(texts.join(""), NAMESPACE) };
    } catch (error) {
      if (host.signal.aborted || !(error instanceof ExperimentError)) throw error;
      const cause = /^error: (.*)/im.exec(error.output)?.[1] ?? (lastLines(error.output, 1) || error.message);
      return { objects: [], failure: cause.replaceAll(`${context.folder}/`, "").slice(0, 300).replace(/\.$/, "") };
    }
  }
};

// src/init/workloads.ts
function workloadsIn(objects) {
  return objects.filter(({ kind }) => WORKLOAD_KINDS.includes(kind));
}
function servicesOf(workload, objects) {
  const labels = workload.spec?.template?.metadata?.labels;
  return objects.filter(({ kind }) => kind === "Service").filter(
    ({ metadata, spec }) => metadata.namespace === workload.metadata.namespace && Array.isArray(spec?.ports) && spec.selector && matches(spec.selector, labels)
  );
}
function namespaceFlag({ metadata }) {
  return metadata.namespace === NAMESPACE ? "" : ` --namespace ${quoted(metadata.namespace ?? "")}`;
}
function quoted(name) {
  return /^[\w.-]+$/.test(name) ? name : `'${String(name).replaceAll("'", "'\\''")}'`;
}
var REFERENCES = {
  secretRef: "Secret",
  secretKeyRef: "Secret",
  secret: "Secret",
  configMapRef: "ConfigMap",
  configMapKeyRef: "ConfigMap",
  configMap: "ConfigMap"
};
function lackedBy(objects) {
  const needsOf = (value) => Object.entries(typeof value === "object" && value ? value : {}).flatMap(([key, inner]) => {
    const name = Object.hasOwn(REFERENCES, key) && !inner?.optional && (inner?.name ?? inner?.secretName);
    return name ? [`${REFERENCES[key]} ${name}`] : needsOf(inner);
  });
  const present = objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`);
  return [...new Set(workloadsIn(objects).map(podSpecOf).flatMap(needsOf))].filter((need) => !present.includes(need));
}

// src/init/builds.ts
var SURE_MATCH = 4;
var WHICH_PAIR = "Which image is built from which Dockerfile?";
var MOST_GUESSES = 8;
function repositoryOf(image) {
  return image.replace(/@.*/, "").replace(/:[^/]*$/, "");
}
function imagesIn(objects) {
  const uses = objects.flatMap((object2) => imageContainersIn(object2).map((container) => ({ object: object2, container })));
  return [...new Set(uses.map(({ container }) => repositoryOf(container.image)))].map((repository) => ({
    repository,
    uses: uses.filter(({ container }) => repositoryOf(container.image) === repository)
  }));
}
function pairsIn(objects, dockerfiles) {
  const images = imagesIn(objects);
  const workloads = workloadsIn(objects);
  const served = images.filter(
    ({ repository, uses }) => !isStock(repository) && uses.some(({ object: object2 }) => workloads.includes(object2))
  );
  const pairs = images.flatMap((image) => {
    const { repository, uses } = image;
    const ports2 = uses.flatMap(({ object: object2, container }) => portsOf(object2, container, objects));
    const places = uses.flatMap(({ object: object2, container }) => [container.name, object2.metadata.name].map(String));
    const isLocal = !repository.includes("/") || uses.some(({ container }) => /:(dev|local)$/.test(container.image ?? ""));
    return dockerfiles.map((dockerfile) => {
      const { names } = dockerfile;
      const byImage = Math.max(...names.map((name) => likeness(repository.split("/").at(-1) ?? "", name)));
      const isNamesake = places.some((place) => names.some((name) => likeness(place, name) === 3));
      const score = scoreOf(
        [2 + byImage * 2, byImage > 0],
        [byImage > 0 ? 1 : 3, isNamesake],
        [2, dockerfile.ports.some((port) => ports2.includes(port))],
        [1, byImage === 0 && names.some((name) => likeness(dirname2(repository), name) > 1)],
        [1, isLocal],
        [1, served.length === 1 && served[0] === image],
        [-6, isStock(repository) && byImage < 3],
        [-2, isStock(repository)],
        // Being at the top tells Dockerfiles apart, but ties none of them to an image.
        [Math.min(dockerfile.score, byImage > 0 ? 2 : 1), true]
      );
      return { value: { image, dockerfile }, label: `${repository} from ${dockerfile.path}`, score };
    });
  });
  return ranked(pairs);
}
function portsOf(object2, container, objects) {
  const declared = (container.ports ?? []).map(({ containerPort }) => containerPort);
  const isFirst = containersIn(object2)[0]?.name === container.name;
  const services = isFirst ? servicesOf(object2, objects) : [];
  return [...declared, ...services.flatMap(({ spec }) => spec.ports ?? []).map((each) => each.targetPort ?? each.port)];
}
function surePairs(pairs) {
  const taken = [];
  for (const pair of pairs.filter(({ score }) => score >= SURE_MATCH)) {
    if (taken.every(({ value }) => !overlap(value, pair.value))) taken.push(pair);
  }
  return taken;
}
function overlap(one, other) {
  return one.image === other.image || isSameProgram(one.dockerfile, other.dockerfile);
}
function isSameProgram(one, other) {
  return one.names[0] === other.names[0] && dirname2(one.path) === dirname2(other.path);
}
async function chooseBuilds(pairs, choices) {
  const sure = surePairs(pairs);
  const builds = [];
  for (const pair of sure) {
    const settled = [...builds, ...sure.slice(sure.indexOf(pair) + 1).map(({ value: value2 }) => value2)];
    const open = pairs.filter(
      ({ value: value2 }) => overlap(value2, pair.value) && !settled.some((each) => overlap(each, value2))
    );
    const { image } = pair.value;
    const subject = `The Dockerfile for ${image.repository}`;
    const chosen = await (open.every(({ value: value2 }) => value2.image === image) ? choices.choose(
      { prompt: `Which Dockerfile builds ${image.repository}?`, subject },
      open.map((each) => ({ ...each, label: each.value.dockerfile.path }))
    ) : choices.choose({ prompt: WHICH_PAIR, subject: "The build" }, open));
    builds.push(chosen ?? pair.value);
  }
  const lacksMain = builds.every(({ dockerfile }) => !dockerfile.isMain);
  const plausible = pairs.filter(
    ({ score, value: value2 }) => !isStock(value2.image.repository) && !builds.some((build) => overlap(build, value2)) && (builds.length === 0 ? score >= 0 : lacksMain && value2.dockerfile.isMain && score >= SURE_MATCH - 1)
  );
  const [best, ...others] = plausible;
  if (!best) return builds;
  const picked = await choices.pick(WHICH_PAIR, [
    ...plausible.slice(0, MOST_GUESSES),
    { label: "none of these" }
  ]);
  if (!picked) {
    const rest = others.length > 0 ? ` It could be ${few(labelsOf(others), "or")}.` : "";
    choices.doubt(`Building ${best.label} is a guess, since their names do not match.${rest}`);
  }
  const { value } = picked ?? best;
  return value ? [value, ...builds] : builds;
}
function publishedOnly(objects, builds, front) {
  const built = builds.map(({ image }) => image.repository);
  const isSuspect = ({ repository, uses }) => uses.some(({ object: object2, container }) => object2 === front && container.name === containersIn(object2)[0]?.name) || !isStock(repository) && built.some((each) => each.includes("/") && dirname2(each) === dirname2(repository));
  return imagesIn(objects).filter((image) => !built.includes(image.repository) && isSuspect(image)).map(({ repository }) => repository);
}
function unbuilt(dockerfiles, built) {
  return dockerfiles.filter((each) => each.score > -3 && !built.some((other) => other.names[0] === each.names[0]));
}

// src/init/chart-images.ts
var TAG = "$REVISION";
var TRIAL_TAG = "0perfgate0";
async function imageValuesFor(builds, values, before, render) {
  const assignments = Object.assign({}, ...builds.map((build) => assignmentsFor(build, values)));
  const forTrial = Object.entries(assignments).map(([key, value]) => [key, value.replace(TAG, TRIAL_TAG)]);
  const [was, now] = [before, forTrial.length > 0 ? await render(Object.fromEntries(forTrial)) : []].map(
    (objects) => objects.flatMap(imageContainersIn)
  );
  const none = { assignments: {}, tags: /* @__PURE__ */ new Map() };
  if (!was || was.length !== now?.length) return none;
  const isBuilt = (image) => builds.some((build) => build.image.repository === repositoryOf(image));
  if (was.some(({ image }, index) => now[index]?.image !== image && !isBuilt(image))) return none;
  const tags = /* @__PURE__ */ new Map();
  for (const build of builds) {
    const containers = now.filter((_, index) => repositoryOf(was[index]?.image ?? "") === build.image.repository);
    const image = containers.find((each) => each.image.includes(TRIAL_TAG))?.image;
    if (image === void 0) continue;
    const reference = parseImage(image);
    if (!reference || reference.digest) return none;
    if (containers.some((each) => each.image !== image || isAlwaysPulled(each))) return none;
    tags.set(
      build,
      image.replace(TRIAL_TAG, () => /^\w/.test(image.split(TRIAL_TAG)[1] ?? "") ? "${REVISION}" : TAG)
    );
  }
  return tags.size > 0 ? { assignments, tags } : none;
}
function assignmentsFor({ image: { repository, uses }, dockerfile }, values) {
  const texts = [...values].flatMap(
    ([key, value]) => typeof value === "string" && value !== "" && /image|repo/i.test(key) ? [[key, value]] : []
  );
  const naming = texts.filter(([, value]) => `/${repository}`.endsWith(`/${repositoryOf(value)}`));
  const keys = naming.length > 0 ? naming : texts.filter(([, value]) => repository.startsWith(`${value}/`));
  const isPulled = uses.some(({ container }) => container.imagePullPolicy === "Always");
  const assignments = {};
  for (const [key, value] of keys) {
    const near = (leaf) => nearest(key, leaf, values);
    const isWhole = repositoryOf(value) === repository;
    const name = isWhole ? nameFor(repository, dockerfile.names, uses[0]?.object.metadata.name) : repositoryOf(value);
    const [tagKey = key.includes(".") && !/image$/i.test(key) ? key.replace(/\w+$/, "tag") : void 0] = value === repositoryOf(value) ? near(/^(image_?)?(tag|version)$/i) : [];
    if (value !== repositoryOf(value) || tagKey === void 0) assignments[key] = `${name}:${TAG}`;
    else Object.assign(assignments, isWhole && { [key]: name }, { [tagKey]: TAG });
    for (const digest of near(/^(image_?)?(digest|sha)/i))
      if (values.get(digest) && parentOf(digest) === parentOf(key)) assignments[digest] = "";
    for (const policy of isPulled ? near(/pull_?policy$/i).slice(0, 1) : []) assignments[policy] = "IfNotPresent";
  }
  return assignments;
}
function nameFor(repository, names, workload) {
  const last = repository.split("/").at(-1) ?? "";
  return asName(/^nginx$|[^a-z\d._-]/.test(last) ? workload ?? names[0] : last);
}
function nearest(key, leaf, values) {
  const keys = [...values.keys()];
  const parents = [parentOf(key)];
  for (const parent of parents) if (parent !== "") parents.push(parentOf(parent.slice(0, -1)));
  const under = (prefix) => keys.filter(
    (each) => each.startsWith(prefix) && !each.slice(prefix.length).includes(".") && leaf.test(each.slice(prefix.length))
  );
  return [key, ...parents, "global.", "global.image."].flatMap(under);
}
function parentOf(key) {
  return key.replace(/[^.]*$/, "");
}
function guessedImageValues(values, name) {
  const keys = [...values.keys()].filter((key2) => /(^|\.)image\.(repository|name)$/.test(key2));
  const [key] = keys.sort((left, right) => left.split(".").length - right.split(".").length);
  if (key === void 0) return {};
  const beside = (other) => parentOf(key) + other;
  return {
    ...values.get(beside("registry")) ? { [beside("registry")]: "docker.io" } : {},
    [key]: name,
    [beside("tag")]: TAG,
    ...values.get(beside("pullPolicy")) === "Always" && { [beside("pullPolicy")]: "IfNotPresent" }
  };
}

// src/init/compose-files.ts
var import_yaml = __toESM(require_dist(), 1);
import { basename as basename2, dirname as dirname3, join as join2 } from "node:path";
var FILE_NAME = /^(?:docker-)?compose(?:[.-](.+))?\.ya?ml$/;
var VARIABLE = /\$\{(\w+)(?::?-([^}]*)|:?\?[^}]*)?\}/g;
var SHARED = /network_mode: *["']?host|external: *true|subnet:|device:|[./][^\s:]*:\/(var\/lib|bitnami|data)\b/;
var optionalText = string().optional().catch(void 0);
var ports = array(unknown()).catch([]);
var serviceSchema = looseObject({
  image: optionalText,
  build: union([string(), object({ context: optionalText, dockerfile: optionalText })]).optional().catch(void 0),
  ports,
  expose: ports,
  depends_on: union([array(string()), record(string(), unknown()).transform(Object.keys)]).catch([])
});
var fileSchema = object({ services: record(string(), looseObject({}).catch({})) });
function composeFilesIn(found) {
  return found.files.flatMap((path) => {
    const [name, qualifier] = FILE_NAME.exec(basename2(path)) ?? [];
    if (!name || qualifier === "override" || isAuxiliary(dirname3(path))) return [];
    const override = qualifier ? "" : path.replace(/\.ya?ml$/, ".override$&");
    const paths = found.files.includes(override) ? [path, override] : [path];
    const services = servicesIn(found, paths);
    if (services.every(({ image, dockerfile }) => !dockerfile && (image === "" || isStockImage(image)))) return [];
    const score = scoreOf(
      [3, !qualifier],
      [2, dirname3(path) === "."],
      [3, services.some(({ dockerfile }) => dockerfile)],
      [1, hasWord(qualifier ?? "", /^local$/)],
      [-2, hasWord(qualifier ?? "", /^(tests?|ci|e2e|cloud|debug)$/)]
    );
    return [{ paths, services, score, mayCollide: paths.some((each) => SHARED.test(found.read(each))) }];
  });
}
function isStockImage(image) {
  return isStock(image.replace(/[:@][^/]*$/, ""));
}
function servicesIn({ read }, paths) {
  const merged = /* @__PURE__ */ new Map();
  for (const path of paths)
    for (const [name, service] of Object.entries(parsed(read(path))))
      merged.set(name, { ...merged.get(name), ...service });
  return [...merged].flatMap(
    ([name, written2]) => "profiles" in written2 ? [] : serviceOf(name, written2, dirname3(paths[0] ?? ""))
  );
}
function parsed(text) {
  try {
    return fileSchema.parse((0, import_yaml.parseDocument)(text, { merge: true }).toJS()).services;
  } catch {
    return {};
  }
}
function serviceOf(name, written2, folder) {
  const {
    image = "",
    build,
    ports: ports2,
    expose,
    depends_on,
    environment: environment2,
    command,
    healthcheck
  } = serviceSchema.parse(written2);
  const filled = (text) => text.replace(VARIABLE, (_, variable, fallback) => fallback ?? variable);
  const { context = ".", dockerfile = "Dockerfile" } = typeof build === "string" ? { context: build } : build ?? {};
  const inside = [...ports2, ...expose].map(
    (port) => filled(String(port?.target ?? port))
  );
  const settings = [...(JSON.stringify([environment2, command]) ?? "").matchAll(VARIABLE)];
  return {
    name,
    image: filled(image),
    imageVariable: /^\$\{(\w+)[^}]*\}$/.exec(image)?.[1],
    dockerfile: build === void 0 ? void 0 : join2(folder, filled(context), filled(dockerfile)),
    ports: [...new Set(inside.flatMap((port) => Number(/(?:^|:)(\d+)(\/tcp)?$/.exec(port)?.[1]) || []))],
    isPublished: ports2.length > 0,
    dependsOn: depends_on,
    defaults: settings.flatMap(([, variable = "", fallback]) => fallback ? [[variable, fallback]] : []),
    healthPath: /http:\/\/(?:localhost|127\.0\.0\.1)[^/\s"]*(\/[\w./-]*)/.exec(JSON.stringify(healthcheck ?? ""))?.[1]
  };
}

// src/init/dockerfiles.ts
import { existsSync } from "node:fs";
import { basename as basename3, dirname as dirname4, join as join3 } from "node:path";
var FILE_NAME2 = /^(?:(.+)[.-])?(?:docker|container)file(?:[._-](.+))?$/i;
var NOT_A_DOCKERFILE = /\.(dockerignore|md|txt|go|[jt]s|py|rb|sh|json|ya?ml|tmpl|tpl|j2|in)$/;
var PLACEHOLDER = /^(\.?docker(files?)?|build|deploy(ments?)?|packag(e|ing)|images?|containers?|rootfs|src|cmd|ops|infra|\.)$/i;
var SPECIAL_BUILD = /^(dev|development|debug|tests?|ci|e2e|integration|lint|docs?|base|builder|tools|windows|arm\w*|profile|(go)?releaser?)$/;
var FLAVOUR = /^(build|prod|production|local|alpine|distroless|scratch|static|ubi|slim|amd64|xx)$/;
var PROJECT_FILE = /^(go\.mod|package\.json|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml|pyproject\.toml|requirements\.txt|Gemfile|composer\.json|mix\.exs|.*\.csproj)$/;
function dockerfilesIn(found) {
  const projects = new Set(found.files.filter((path) => PROJECT_FILE.test(basename3(path))).map(dirname4));
  return found.files.filter((path) => FILE_NAME2.test(basename3(path)) && !NOT_A_DOCKERFILE.test(path)).map((path) => dockerfileAt(found, path, projects));
}
function dockerfileAt(found, path, projects) {
  const lines = found.read(path).replace(/^[ \t]*#.*\n/gm, "").replace(/\\[ \t]*\n/g, " ");
  const argumentsOf = (instruction) => [...lines.matchAll(new RegExp(`^[ \\t]*(?:${instruction})[ \\t]+(.*)`, "gim"))].map(([, rest = ""]) => rest.trim());
  const defaults = new Map(
    argumentsOf("ARG|ENV").flatMap(
      (text) => [...text.matchAll(/(\w+)=["']?([^\s"']+)/g)].map(([, name, value]) => [name, value])
    )
  );
  const filled = (text) => text.replace(/\$\{(\w+)(?::?-([^}]*))?\}|\$(\w+)/g, (all, braced, fallback, bare) => {
    return defaults.get(braced ?? bare) ?? fallback ?? all;
  });
  const copied = argumentsOf("COPY|ADD").map(filled).flatMap(sourcesOf);
  const { context, missing } = contextOf(found, path, copied, projects);
  const untracked = [
    ...missing,
    ...copied.filter((source) => !missing.includes(source) && isIgnored(found, join3(context, source)))
  ];
  const unset = argumentsOf("FROM").flatMap((text) => /\$\{?(\w+)/.exec(filled(text).replace(/--\S+/g, ""))?.[1] ?? []);
  const ports2 = argumentsOf("EXPOSE").flatMap((text) => filled(text).match(/\b\d+\b(?!\/udp)/g) ?? []);
  const [, prefix, suffix] = FILE_NAME2.exec(basename3(path)) ?? [];
  const qualifier = prefix ?? suffix ?? "";
  const isSpecial = hasWord(qualifier, SPECIAL_BUILD);
  const folderName = dirname4(path).split("/").findLast((part) => !PLACEHOLDER.test(part));
  const isQualified = qualifier !== "" && !isSpecial && !hasWord(qualifier, FLAVOUR);
  const ownName = isQualified ? qualifier : folderName;
  const program3 = /[\w.-]+(?=["'\s\]]|$)/.exec(
    argumentsOf("ENTRYPOINT").at(-1) ?? argumentsOf("CMD").at(-1) ?? ""
  )?.[0];
  const names = ownName ? [ownName] : found.names;
  const isMain = !ownName || found.names.some((name) => likeness(ownName, name) === 3);
  return {
    path,
    context,
    isMain,
    names: [...names, ...program3 && found.names.some((name) => likeness(program3, name)) ? [program3] : []],
    ports: [...new Set(ports2.map(Number))],
    score: scoreOf(
      [-5, isAuxiliary(dirname4(path))],
      [-3, isSpecial],
      [-1, qualifier !== ""],
      [-1, missing.length > 0],
      [-2, argumentsOf("ENTRYPOINT|CMD|EXPOSE").length === 0],
      [2, isMain]
    ),
    doubts: [
      untracked.length > 0 && `${path} copies ${few(untracked)}, which the repository does not hold. Make that in a "build" step, and point the image's "build" at the folder that has it.`,
      unset.length > 0 && `${path} has no default for ${few([...new Set(unset)])}. Give it under the image's "args".`
    ].flatMap((doubt) => doubt || [])
  };
}
function isIgnored({ read }, path) {
  const lines = read(".gitignore").split("\n").map((line) => line.trim());
  const names = lines.map((line) => line.replace(/^\/|\/$/g, "")).filter((name) => name !== "");
  return !lines.some((line) => line.startsWith("!") && line.includes(basename3(path))) && names.some((name) => `${path}/`.startsWith(`${name}/`));
}
function sourcesOf(text) {
  if (/--from=|<</.test(text)) return [];
  const words = text.replace(/--\S+/g, "").match(/"[^"]*"|[^\s[\],]+/g) ?? [];
  return words.slice(0, -1).flatMap((word) => /:\/\/|^git@/.test(word) ? [] : word.replaceAll('"', ""));
}
function contextOf({ folder }, path, copied, projects) {
  const folders = [dirname4(path)];
  for (const each of folders) if (each !== ".") folders.push(dirname4(each));
  const fixedPartOf = (source) => source.replace(/[^/]*[*?[].*/, "");
  const tried = folders.map((context) => ({
    context,
    missing: [...new Set(copied)].filter((source) => !existsSync(join3(folder, context, fixedPartOf(source))))
  }));
  const fewest = Math.min(...tried.map(({ missing }) => missing.length));
  const best = tried.filter(({ missing }) => missing.length === fewest);
  const takesAll = copied.some((source) => /^\.?\/?$/.test(fixedPartOf(source)));
  const isForRoot = PLACEHOLDER.test(basename3(dirname4(path)));
  const likeliest = best.find(({ context }) => projects.has(context)) ?? (isForRoot ? best.at(-1) : void 0);
  return takesAll && likeliest || best[0] || { context: ".", missing: [] };
}
function chooseDockerfile(dockerfiles, choices) {
  return choices.choose(
    { prompt: "Which Dockerfile builds the system?", subject: "The Dockerfile" },
    dockerfiles.map((value) => ({
      value,
      label: value.path,
      score: value.score + scoreOf([1, value.ports.length > 0])
    }))
  );
}

// src/init/endpoint.ts
var FRONT = /^(front|frontend|gateway|router|public|proxy|web|ui|api|server)$/;
var INTERNAL = /^(webhooks?|admission|metrics|telemetry|prom|prometheus|monitoring|admin|management|debug|pprof|health|healthz|headless|internal|worker|db|database|cache)$/;
var NOT_HTTP = /^(grpc|tcp|udp|dns|redis|sql|gossip)$/;
async function chooseEndpoint(objects, builds, names, choices) {
  const routes = JSON.stringify(
    objects.flatMap((each) => /^(Ingress|HTTPRoute|Route)$/.test(each.kind) ? each.spec : [])
  );
  const buildOf = (workload2) => builds.find(
    ({ image }) => containersIn(workload2).some((each) => repositoryOf(String(each.image)) === image.repository)
  );
  const candidates = workloadsIn(objects).map((workload2) => {
    const services2 = servicesOf(workload2, objects);
    const { name } = services2[0]?.metadata ?? workload2.metadata;
    const build2 = buildOf(workload2);
    const ports3 = portsOf2(workload2, services2, build2);
    const role = names.reduce((rest, each) => rest.replace(each, ""), String(name));
    const score = scoreOf(
      [4, build2],
      [-6, !build2 && containersIn(workload2).every(({ image }) => isStock(repositoryOf(String(image))))],
      [-5, ports3.length === 0],
      [-2, ports3.every(({ score: score2 }) => score2 < 0)],
      [3, services2.some(({ metadata }) => routes.includes(`"${metadata.name}"`))],
      [2, services2.some(({ spec }) => /LoadBalancer|NodePort/.test(String(spec.type)))],
      [2, hasWord(role, FRONT) || names.some((each) => likeness(name, each) === 3)],
      [-3, hasWord(role, INTERNAL)]
    );
    return { value: [workload2, services2], label: name, score };
  });
  const question = { prompt: "Which Service should get the load?", subject: "The Service that gets the load" };
  const [workload, services = []] = await choices.choose(question, candidates) ?? [];
  if (!workload) return void 0;
  const build = buildOf(workload);
  const ports2 = portsOf2(workload, services, build).map((each) => ({ ...each, score: Math.max(0, each.score) }));
  const [service, port] = await choices.choose({ prompt: "Which port serves HTTP?", subject: "The port" }, ports2) ?? [];
  const place = workload.metadata.namespace === NAMESPACE ? "" : `${workload.metadata.namespace}/`;
  if (!service || !port) return withNewService(workload, place, build, choices);
  const target = `${place}${service.metadata.name}:${port.port}`;
  const probe = probeOn(workload, port);
  if (isTls(port, probe))
    choices.doubt(
      `${target} seems to speak TLS, and $URL starts with http://. Use https://$URL_HOST:$URL_PORT with a k6 script that accepts its certificate, or a plain port.`
    );
  else if (hasWord(port.name ?? "", NOT_HTTP))
    choices.doubt(
      `${target} is named ${port.name}, so it may not answer HTTP. Use a k6 script or a command that speaks its protocol.`
    );
  return {
    workload,
    target,
    ports: [port.port, numberOf(workload, port.targetPort ?? port.port)],
    probedPath: probe?.path,
    steps: []
  };
}
function portsOf2(workload, services, build) {
  const all = services.flatMap(
    (service) => (service.spec.ports ?? []).filter((port) => port && port.protocol !== "UDP").map((port) => {
      const name = `${port.name ?? ""} ${typeof port.targetPort === "string" ? port.targetPort : ""}`;
      const probe = probeOn(workload, port);
      const inside = numberOf(workload, port.targetPort ?? port.port);
      const score = scoreOf(
        [3, hasWord(name, /^(http|web|api)$/) || port.port === 80],
        [1, probe],
        [1, build?.dockerfile.ports[0] === inside],
        [-5, hasWord(name, INTERNAL)],
        [-3, hasWord(name, NOT_HTTP)],
        [-2, isTls(port, probe)],
        [-1, service.spec.clusterIP === "None"]
      );
      const label = `${service.metadata.name}:${port.port}${port.name ? ` (${port.name})` : ""}`;
      return { value: [service, port], label, score, inside };
    })
  );
  return ranked(all).filter(({ inside }, index, list) => list.findIndex((each) => each.inside === inside) === index);
}
function numberOf(workload, port) {
  const declared = containersIn(workload).flatMap(({ ports: ports2 }) => ports2 ?? []);
  return Number(declared.find(({ name }) => name === port)?.containerPort ?? port);
}
function probeOn(workload, { port, targetPort = port }) {
  const probes = containersIn(workload).flatMap(({ readinessProbe }) => readinessProbe?.httpGet ?? []);
  return probes.find((probe) => numberOf(workload, probe.port) === numberOf(workload, targetPort));
}
function isTls({ name = "", port }, probe) {
  return probe ? probe.scheme === "HTTPS" : port === 443 || hasWord(name, /^(https|tls)$/);
}
function withNewService(workload, place, build, choices) {
  const { kind, metadata, spec } = workload;
  const declared = containersIn(workload).flatMap(({ ports: ports2 }) => ports2 ?? []);
  const port = Number(declared[0]?.containerPort ?? build?.dockerfile.ports[0] ?? 8080);
  choices.doubt(`No Service leads to ${kind} ${metadata.name}, so deploy makes one. Its port, ${port}, is a guess.`);
  const selector = Object.entries(spec?.template?.metadata?.labels ?? {}).map(([key, value]) => `${key}=${value}`);
  const [name, flag] = [quoted(metadata.name), namespaceFlag(workload)];
  const steps = kind === "Deployment" ? [`kubectl expose deployment ${name}${flag} --port ${port}`] : [
    `kubectl create service clusterip ${name}${flag} --tcp ${port}`,
    `kubectl set selector service ${name}${flag} ${quoted(selector.join(","))}`
  ];
  return {
    workload,
    target: `${place}${metadata.name}:${port}`,
    ports: [port],
    probedPath: probeOn(workload, { port })?.path,
    steps
  };
}

// src/init/gates.ts
var POSITIONS = [
  [false, true],
  ["false", "true"],
  ["0", "1"],
  ["off", "on"],
  ["disabled", "enabled"]
];
var GATE_WORD = /^(features?|gates?|ff|experiments?|experimental|toggles?)$/;
var SPEED_WORD = /^(cach(e|ing)|pool(ing)?|batch(ing)?|async|lazy|fast|parallel|prefetch|compress(ion)?|stream(ing)?|new|v2)$/;
var PLUMBING = /^(ingress|gateway|istio|openshift|nodeport|psp|keda|autoscaling|hpa|vpa|rbac|account|persistence|metrics|monitor(ing)?|prometheus|grafana|dashboards?|pdb|disruption|polic(y|ies)|security|privileged|probes?|tls|ssl|insecure|certs?|certificate|host|crds?|create|install|hooks?|jobs?|debug|verbose|logs?|logging|pprof|profil(er|ing)|coverage|tracing|analytics|telemetry|tests?|faults?|auth|authentication|election|daemon|postgres(ql)?|mysql|mariadb|mongo(db)?|redis|influxdb)$/;
var CALLED_A_GATE = /\b(feature[ -](gate|flag)|gates|experimental|alpha|beta|opts?[ -]in(to)?|opts\b.*\binto|off by\W+default|RFC|KEP)\b/i;
var MOST_TRIED = 8;
function switchesAmong(settings, commentOn = () => "") {
  const found = [...settings].flatMap(([key, value]) => {
    const values = POSITIONS.find((pair) => pair.includes(value));
    if (!values) return [];
    const subject = key.replace(/\.(enabled?|mode)$/i, "");
    const [isOn, isNamedSo] = [value === values[1], hasWord(key, GATE_WORD)];
    const isPlumbing = hasWord(key, PLUMBING) || /(http|grpc)Route\b|(^|\.)service\./i.test(key);
    const mayBeACount = values[0] === "0" && !hasWord(key, /^(enabled?|use)$/);
    if (!isNamedSo && (isOn || isPlumbing || mayBeACount)) return [];
    const score = scoreOf(
      [6, isNamedSo],
      [3, CALLED_A_GATE.test(`${commentOn(key)} ${commentOn(subject)}`)],
      [2, hasWord(subject, SPEED_WORD)],
      [1, subject !== key || hasWord(key, /^(enabled?|use)$/)],
      [-1, hasWord(key, /^(disabled?|skip|no)$/)],
      [-3, isOn],
      [-2, isPlumbing]
    );
    return [{ key, variable: variableFor(subject), values, isOn, isNamedSo: isNamedSo && !isPlumbing, score }];
  });
  return ranked(found);
}
async function provedByRendering(switches, before, render) {
  const tried = switches.slice(0, MOST_TRIED).map(async (each) => {
    const after = await render(each.key, String(each.values[each.isOn ? 0 : 1]));
    if (JSON.stringify(after) === JSON.stringify(before)) return [];
    const isTold = after.length > 0 && settingsIn(after) !== settingsIn(before);
    const addsPods = after.flatMap(containersIn).length > before.flatMap(containersIn).length;
    const score = each.score + scoreOf([isTold ? 2 : -2, true], [-2, addsPods]);
    return [{ ...each, score, isNamedSo: each.isNamedSo && after.length > 0 }];
  });
  return ranked([...(await Promise.all(tried)).flat(), ...switches.slice(MOST_TRIED)]);
}
function settingsIn(objects) {
  const ofContainers = objects.flatMap(containersIn).map((container) => {
    const { command, args, env } = container;
    return [command, args, env];
  });
  return JSON.stringify([ofContainers, objects.filter(({ kind }) => kind === "ConfigMap")]);
}
async function chooseGate(switches, choices) {
  const named = switches.filter(({ isNamedSo, isOn }) => isNamedSo && !isOn);
  if (named.length === 1 || switches.length === 0) return named[0];
  const picked = await choices.pick("What should be compared?", [
    { label: "each change with its base" },
    ...switches.map((gate) => ({ label: `${gate.key}, off and on`, gate }))
  ]);
  const keys = switches.map(({ key }) => key);
  if (!picked)
    choices.doubt(
      `To compare a feature gate instead, see "variants" in the config. Possible gates, best first: ${few(keys)}.`
    );
  return picked?.gate;
}
function variableFor(subject) {
  return ["GATE", ...wordsIn(subject.split(".").at(-1) ?? "")].join("_").toUpperCase();
}

// src/init/compose.ts
var USUAL_PORTS = [80, 3e3, 5e3, 8e3, 8080];
var TOOL_PORTS = [2345, 5005, 5678, 6060, 9229, 35729];
async function fromCompose(found, files, dockerfiles, choices) {
  const file = await choices.choose(
    { prompt: "Which compose file runs the system?", subject: "The compose file" },
    files.map((value) => ({ value, label: value.paths.join(" with "), score: value.score }))
  );
  const portsOf3 = ({ ports: ports2, dockerfile: dockerfile2 }) => ports2.length > 0 ? ports2 : dockerfiles.find(({ path }) => path === dockerfile2)?.ports ?? [];
  const service = file && await chooseService(file.services, portsOf3, found.names, choices);
  if (!file || !service) return void 0;
  const { paths, services } = file;
  const port = await choosePort(service, portsOf3(service), choices);
  const name = asName(found.names[0]);
  const built = services.flatMap(({ dockerfile: dockerfile2 }) => dockerfile2 ?? []);
  const variable = built.length === 0 ? service.imageVariable : void 0;
  const dockerfile = variable ? await chooseDockerfile(dockerfiles, choices) : void 0;
  for (const doubt of dockerfile?.doubts ?? []) choices.doubt(doubt);
  const published = services.filter(
    (each) => !each.dockerfile && !isStockImage(each.image) && !(dockerfile && each.imageVariable === variable)
  );
  if (published.length > 0 && (built.length === 0 || published.includes(service) || dockerfiles.length > built.length))
    choices.doubt(
      `Both sides run the same published image for ${few(published.map((each) => each.name))}, so a change to that code will not be measured. Add "build" to the service in ${paths[0]}.`
    );
  const settings = services.filter((each) => each === service || each.dockerfile).flatMap(({ defaults }) => defaults);
  const switches = switchesAmong(new Map(settings)).map((each) => ({ ...each, variable: each.key }));
  return {
    name,
    cluster: "compose",
    source: `${paths.join(" with ")}${built.length > 0 ? `, which builds ${few([...new Set(built)])}` : ""}`,
    images: dockerfile ? [{ tag: `${name}:${TAG}`, dockerfile }] : [],
    vars: variable && dockerfile ? { [variable]: `${name}:${TAG}` } : void 0,
    steps: [{ compose: paths.length > 1 ? paths : paths[0] }],
    gate: await chooseGate(switches, choices),
    switches,
    endpoint: { target: `${service.name}:${port}`, ports: [port], probedPath: service.healthPath, steps: [] },
    canCoexist: !file.mayCollide
  };
}
function chooseService(services, portsOf3, names, choices) {
  const candidates = services.map((value) => {
    const { name, dockerfile, image, isPublished } = value;
    const score = scoreOf(
      [4, dockerfile],
      [-6, !dockerfile && isStockImage(image)],
      [-5, portsOf3(value).length === 0],
      [3, isPublished],
      [2, hasWord(name, FRONT) || names.some((each) => likeness(name, each) === 3)],
      [-3, hasWord(name, INTERNAL)],
      [-1, services.some(({ dependsOn }) => dependsOn.includes(name))]
    );
    return { value, label: name, score };
  });
  return choices.choose(
    { prompt: "Which service should get the load?", subject: "The service that gets the load" },
    candidates
  );
}
async function choosePort({ name }, ports2, choices) {
  const port = await choices.choose(
    { prompt: "Which port serves HTTP?", subject: "The port" },
    ports2.map((value) => ({
      value,
      label: String(value),
      score: scoreOf([1, USUAL_PORTS.includes(value)], [-3, TOOL_PORTS.includes(value)])
    }))
  );
  if (port === void 0) choices.doubt(`${name} lists no port, so 8080 is a guess.`);
  return port ?? 8080;
}

// src/init/patches.ts
var REPLACE_AT_ONCE = "strategy: {type: Recreate, rollingUpdate: null}, ";
function canPatch({ object: object2, container, env }) {
  return WORKLOAD_KINDS.includes(object2.kind) && [container.name, env?.[0] ?? "a"].every((name) => /^[\w.-]+$/.test(name));
}
function patchesFor(changes) {
  const namesByCommand = /* @__PURE__ */ new Map();
  for (const object2 of new Set(changes.map((change) => change.object))) {
    const entriesOf2 = (containers) => (containers ?? []).flatMap(({ name }) => {
      const own = changes.filter((change) => change.object === object2 && change.container.name === name);
      const fields = own.flatMap(({ image, env }) => [
        ...image ? [`image: '${image}'`, "imagePullPolicy: IfNotPresent"] : [],
        ...env ? [`env: [{name: '${env[0]}', value: '$${env[1]}'}]`] : []
      ]);
      return fields.length > 0 ? [`
    {name: '${name}', ${fields.join(", ")}}`] : [];
    });
    const lists = Object.entries({ containers: containersIn(object2), initContainers: podSpecOf(object2).initContainers }).map(([list, containers]) => [list, entriesOf2(containers)]).flatMap(([list, entries]) => entries.length > 0 ? `${list}: [${entries.join(",")}]` : []);
    const strategy = object2.kind === "Deployment" ? REPLACE_AT_ONCE : "";
    const patch = `
  spec: {${strategy}template: {spec: {${lists.join(", ")}}}}`;
    const command = `kubectl patch ${object2.kind.toLowerCase()} \0${namespaceFlag(object2)} --patch "${patch}"
`;
    namesByCommand.set(command, [...namesByCommand.get(command) ?? [], quoted(object2.metadata.name)]);
  }
  return [...namesByCommand].map(([command, names]) => command.replace("\0", () => names.join(" ")));
}

// src/init/selection.ts
import { basename as basename4, dirname as dirname5 } from "node:path";
var MOST_RENDERED = 16;
async function chooseSource(found, dockerfiles, renderer, choices) {
  const sources = sourcesIn(found);
  const costly = sources.filter(({ kind }) => kind !== "manifests");
  const skipped = costly.slice(MOST_RENDERED);
  const all = await Promise.all(
    sources.filter((source) => !skipped.includes(source)).map(async (source) => {
      const rendered = await renderer.render(source);
      return { ...source, ...rendered, pairs: pairsIn(rendered.objects, dockerfiles) };
    })
  );
  const viable = all.filter(({ objects, failure }) => failure || workloadsIn(objects).length > 0);
  const mostBuilt = Math.max(1, ...viable.map(({ pairs }) => surePairs(pairs).length));
  const candidates = ranked(
    viable.map((value) => ({ value, label: value.label, score: value.score + evidenceIn(value, mostBuilt) }))
  );
  const keyOf = ({ objects, label }) => objects.length > 0 ? JSON.stringify(objects) : label;
  const keys = candidates.map(({ value }) => keyOf(value));
  const distinct = candidates.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
  const bare = dockerfiles.length > 0 ? [{ value: void 0, label: "a Dockerfile alone", score: 0 }] : [];
  const chosen = await choices.choose(
    { prompt: "What deploys the system?", subject: "What deploys the system" },
    [...distinct, ...bare]
  );
  const missed = skipped.filter(({ score }) => score >= (chosen?.score ?? 0)).map(({ label }) => label);
  if (missed.length > 0) choices.doubt(`Too many to render, and so not considered: ${few(missed)}.`);
  for (const { kind, label, failure } of viable.filter((each) => each !== chosen && !isAuxiliary(each.label)))
    if (kind === "chart" && failure)
      choices.doubt(`${label} was passed over, since it could not be rendered: ${failure}.`);
  for (const { kind, label } of all.filter((each) => !viable.includes(each) && !isAuxiliary(each.label)))
    if (kind === "manifests")
      choices.doubt(`${label} was passed over, since its workload is not valid YAML or has no name.`);
  if (chosen) noteGaps(found, chosen, viable, choices);
  else
    noteLeftOut(
      viable.filter(({ label }) => !isAuxiliary(label)),
      choices
    );
  return chosen;
}
function evidenceIn({ objects, failure, pairs }, mostBuilt) {
  if (failure) return failure.endsWith("not on PATH") ? 1 : 0;
  const sure = surePairs(pairs);
  const running = sure.flatMap(({ value }) => value.image.uses.map(({ object: object2 }) => object2));
  const isServed = (workload) => servicesOf(workload, objects).length > 0;
  const isOnlyStock = pairs.length > 0 && pairs.every(({ score }) => score < 0);
  return scoreOf(
    [2 + 6 * sure.length / mostBuilt, sure.length > 0],
    [2, (sure.length > 0 ? running : workloadsIn(objects)).some(isServed)],
    [-6, isOnlyStock],
    [-2, lackedBy(objects).length > 0]
  );
}
function noteGaps({ files, read }, chosen, all, choices) {
  const { kind, label, objects } = chosen;
  const lacked = lackedBy(objects);
  if (lacked.length > 0)
    choices.doubt(
      `Pods need ${few(lacked)}, which ${label} does not hold. Unless a job or an operator makes that, add a step that does.`
    );
  const isBeside = (other) => other !== chosen && other.kind === kind && dirname5(other.label) === dirname5(label) && dirname5(label) !== ".";
  const names = workloadsIn(objects).map(({ metadata }) => metadata.name);
  const generators = names.filter((name) => hasWord(String(name), /^(load|loadgen|loadgenerator|locust|k6|jmeter)$/));
  if (generators.length > 0)
    choices.doubt(
      `${few(generators)} seems to make load of its own, which would disturb the measurement. Turn it off.`
    );
  const isOtherPart = (other) => !other.failure && workloadsIn(other.objects).every(({ metadata }) => !names.includes(metadata.name));
  noteLeftOut(all.filter(isBeside).filter(isOtherPart), choices);
  const definitions = files.filter(
    (path) => /\.ya?ml$/.test(path) && !isAuxiliary(dirname5(path)) && !path.startsWith(`${label}/`) && /^kind: *CustomResourceDefinition\b/m.test(read(path))
  );
  const hasOwn = objects.some((each) => each.kind === "CustomResourceDefinition") || files.some((path) => path.startsWith(`${label}/`) && basename4(dirname5(path)) === "crds");
  if (definitions.length > 0 && !hasOwn)
    choices.doubt(
      `The custom resource definitions in ${few([...new Set(definitions.map(dirname5))])} are not installed. If the system needs them, apply them under "setup".`
    );
}
function noteLeftOut(sources, choices) {
  if (sources.length > 0)
    choices.doubt(
      `Not deployed: ${few(sources.map(({ label }) => label))}. Add a step to deploy for what the system needs.`
    );
}

// src/init/deployment.ts
async function deploymentOf(host, found, choices) {
  const [dockerfiles, renderer] = [dockerfilesIn(found), new Renderer(host, found.folder)];
  const context = { found, dockerfiles, renderer, choices };
  const composeFiles = composeFilesIn(found);
  const ofCompose = few(
    ranked(composeFiles).flatMap(({ paths }) => paths.slice(0, 1)),
    "or"
  );
  const rigs = [{ label: "Kubernetes, on kind" }, { label: `Docker Compose, with ${ofCompose}` }];
  const hasBoth = composeFiles.length > 0 && sourcesIn(found).length > 0;
  const picked = hasBoth ? await choices.pick("What should run the system?", rigs) : void 0;
  const source = picked === rigs[1] ? void 0 : await chooseSource(found, dockerfiles, renderer, choices);
  if (!source && composeFiles.length > 0) return fromCompose(found, composeFiles, dockerfiles, choices);
  if (source && hasBoth && !picked)
    choices.doubt(
      `The config runs ${source.label} on kind. For ${ofCompose} instead, move it away and run init on a terminal, which asks.`
    );
  const deployment = await (!source ? fromDockerfile(context) : source.failure ? fromUnrendered(context, source) : fromRendered(context, source));
  if (!deployment) return void 0;
  noteUnmeasured(deployment, context);
  return deployment;
}
function noteUnmeasured({ images, source }, { dockerfiles, choices }) {
  const built = images.map(({ dockerfile }) => dockerfile);
  for (const doubt of built.flatMap(({ doubts }) => doubts)) choices.doubt(doubt);
  const others = unbuilt(dockerfiles, built).map(({ path }) => path);
  const paths = dockerfiles.map(({ path }) => path);
  const fix = 'Add "images", and pass the tag on in deploy.';
  if (dockerfiles.length === 0)
    choices.doubt(`No Dockerfile was found, so a change to the code will not be measured. ${fix}`);
  else if (built.length === 0)
    choices.doubt(
      `No place for an image from ${few(paths, "or")} was found in ${source}, so a change to the code will not be measured. ${fix}`
    );
  else if (others.length > 0)
    choices.doubt(`Not built, so a change to their code will not be measured: ${few(others)}.`);
}
async function fromRendered(context, source) {
  const { found, choices } = context;
  const name = nameOf(found, source);
  const builds = await chooseBuilds(source.pairs, choices);
  const install = source.kind === "chart" ? withHelm : withKubectl;
  const { steps, objects, tags, switches, gate, endpoint } = await install(context, source, builds);
  const images = [];
  const changes = [];
  for (const build of builds) {
    const { image, dockerfile } = build;
    const own = nameFor(image.repository, dockerfile.names, image.uses[0]?.object.metadata.name);
    const isTaken = images.some(({ tag: tag2 }) => tag2 === `${own}:${TAG}`);
    const tag = tags.get(build) ?? `${own}${isTaken ? `-${images.length + 1}` : ""}:${TAG}`;
    const wanted = tags.has(build) ? [] : image.uses.map((use) => ({ ...use, image: tag }));
    const missed = wanted.filter((change) => !canPatch(change)).map(({ object: object2 }) => `${object2.kind} ${object2.metadata.name}`);
    if (missed.length > 0)
      choices.doubt(`${few(missed)} cannot be patched, and will run ${image.repository} as it is published.`);
    if (tags.has(build) || wanted.some(canPatch)) images.push({ tag, dockerfile });
    changes.push(...wanted.filter(canPatch));
  }
  const published = builds.length > 0 ? publishedOnly(objects, builds, endpoint.workload) : [];
  if (published.length > 0)
    choices.doubt(`No Dockerfile was matched to ${few(published)}, so both sides run the same published image.`);
  if (gate && source.kind !== "chart") changes.push(...readersOf(gate, objects).filter(canPatch));
  return {
    name,
    source: source.label,
    images,
    steps: [...namespaceSteps(objects), ...steps, ...patchesFor(changes), ...endpoint.steps],
    gate,
    switches,
    endpoint,
    canCoexist: objects.flatMap(claimsOf).every((claim) => claim.includes(` ${NAMESPACE}/`))
  };
}
async function withHelm(context, source, builds) {
  const { found, renderer, choices } = context;
  const chart = join4(found.folder, source.label);
  const [values, comments] = [valuesOf(chart), commentsOf(chart)];
  const port = portValue(chart, builds.length === 1 ? builds[0]?.dockerfile : void 0);
  const render = async (more) => (await renderer.render(source, { ...more, set: { ...port, ...more.set } })).objects;
  const objects = Object.keys(port).length > 0 ? await render({}) : source.objects;
  const endpoint = await endpointIn(context, source, objects, builds);
  const { assignments, tags } = await imageValuesFor(builds, values, objects, (each) => render({ "set-string": each }));
  const switches = await provedByRendering(
    switchesAmong(values, (key) => comments.get(key)),
    objects,
    (key, value) => render({ [typeof values.get(key) === "boolean" ? "set" : "set-string"]: { [key]: value } })
  );
  const gate = await chooseGate(switches, choices);
  return { steps: [helmStep(source.label, port, assignments, gate)], objects, tags, switches, gate, endpoint };
}
async function withKubectl(context, source, builds) {
  const { objects, paths } = source;
  const endpoint = await endpointIn(context, source, objects, builds);
  const own = [
    ...endpoint.workload ? containersIn(endpoint.workload) : [],
    ...builds.flatMap(({ image }) => image.uses.map(({ container }) => container))
  ];
  const settings = new Map(own.flatMap(({ env }) => env ?? []).map(({ name, value }) => [String(name), value]));
  const switches = switchesAmong(settings).filter((each) => readersOf(each, objects).some(canPatch));
  const gate = await chooseGate(switches, context.choices);
  return { steps: paths.map((apply) => ({ apply })), objects, tags: /* @__PURE__ */ new Map(), switches, gate, endpoint };
}
function readersOf({ key, variable }, objects) {
  return objects.flatMap(
    (object2) => containersIn(object2).filter(({ env }) => env?.some(({ name }) => name === key)).map((container) => ({ object: object2, container, env: [key, variable] }))
  );
}
async function endpointIn({ found, choices }, source, objects, builds) {
  const name = nameOf(found, source);
  return await chooseEndpoint(objects, builds, [name, ...found.names], choices) ?? guessedEndpoint(name, 80);
}
function guessedEndpoint(name, port) {
  return { target: `${name}:${port}`, ports: [port], steps: [] };
}
function portValue(chart, dockerfile) {
  const [port, ...others] = dockerfile?.ports ?? [];
  const isOnePort = /containerPort: *\{\{-? *\.Values\.service\.port\b/.test(templateText(chart));
  const isRight = [port, ...others].includes(Number(valuesOf(chart).get("service.port")));
  return port && isOnePort && !isRight ? { "service.port": String(port) } : {};
}
function helmStep(chart, typed, texts, gate) {
  const gated = gate && { [gate.key]: `$${gate.variable}` };
  const isTyped = typeof gate?.values[0] === "boolean";
  const maps = { set: { ...typed, ...isTyped && gated }, "set-string": { ...texts, ...!isTyped && gated } };
  return {
    helm: { chart, ...Object.fromEntries(Object.entries(maps).filter(([, map]) => Object.keys(map).length > 0)) }
  };
}
function namespaceSteps(objects) {
  const made = objects.flatMap(({ kind, metadata }) => kind === "Namespace" ? metadata.name : []);
  return [...new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []))].filter((name) => ![NAMESPACE, "default", "kube-system", "kube-public", ...made].includes(name)).map(
    (name) => `kubectl create namespace ${quoted(name)} --dry-run=client --output yaml | kubectl apply --filename -`
  );
}
async function fromUnrendered(context, source) {
  const { found, choices } = context;
  const [name, chart] = [nameOf(found, source), join4(found.folder, source.label)];
  const values = valuesOf(chart);
  const assignments = guessedImageValues(values, name);
  const dockerfile = Object.keys(assignments).length > 0 ? await chooseDockerfile(context.dockerfiles, choices) : void 0;
  const port = portValue(chart, dockerfile);
  const endpoint = guessedEndpoint(name, Number(port["service.port"] ?? values.get("service.port")) || 80);
  choices.doubt(
    `${source.label} could not be rendered (${source.failure}), so ${endpoint.target} under expose is a guess${dockerfile ? ", and so are the values for the image" : ""}. Fix that, move the config away and run init again.`
  );
  const comments = commentsOf(chart);
  const switches = switchesAmong(values, (key) => comments.get(key));
  const gate = await chooseGate(switches, choices);
  return {
    name,
    source: source.label,
    images: dockerfile ? [{ tag: `${name}:${TAG}`, dockerfile }] : [],
    steps: source.kind === "chart" ? [helmStep(source.label, port, dockerfile ? assignments : {}, gate)] : source.paths.map((apply) => ({ apply })),
    gate,
    switches,
    endpoint,
    canCoexist: false
  };
}
async function fromDockerfile(context) {
  const { found, choices } = context;
  const dockerfile = await chooseDockerfile(context.dockerfiles, choices);
  if (!dockerfile) return void 0;
  const { path, ports: ports2, names } = dockerfile;
  const name = asName(names[0]);
  const offered = ports2.map((value) => ({ value, label: String(value), score: 0 }));
  const port = await choices.choose({ prompt: "Which port serves HTTP?", subject: "The port" }, offered) ?? 8080;
  if (ports2.length === 0) choices.doubt(`${path} exposes no port, so ${port} is a guess.`);
  if (isAuxiliary(dirname6(path)))
    choices.doubt(`${path} is among examples, tests or tools, so it may not build the system.`);
  const compose = found.files.filter(
    (file) => /^(docker-)?compose\b.*\.ya?ml$/.test(basename5(file)) && !isAuxiliary(dirname6(file))
  );
  choices.doubt(
    `The image is started alone, with no arguments or settings. Add to deploy what it needs${compose.length > 0 ? `, which ${few(compose, "or")} may show` : ""}.`
  );
  return {
    name,
    source: "the image alone, since no chart or manifest runs it",
    images: [{ tag: `${name}:${TAG}`, dockerfile }],
    steps: [
      `kubectl create deployment ${name} --image "${name}:${TAG}"`,
      `kubectl expose deployment ${name} --port ${port}`
    ],
    gate: void 0,
    switches: [],
    endpoint: guessedEndpoint(name, port),
    canCoexist: true
  };
}
function nameOf({ folder, names }, { kind, label }) {
  return asName(kind === "chart" && descriptionOf(join4(folder, label)).name || names[0]);
}

// src/init/draft.ts
var import_yaml2 = __toESM(require_dist(), 1);
import { join as join5 } from "node:path";
var SCHEMA = "https://raw.githubusercontent.com/org/perf-gate/v1/perf-gate.schema.json";
var BASE_AGAINST_HEAD = { variants: { Base: { ref: "base" }, Head: {} } };
var NO_GATE = "Each change is compared with its base.";
function draftForCommand() {
  const settings = {
    cluster: "none",
    ...BASE_AGAINST_HEAD,
    benchmarks: { command: { run: 'echo "Put the command to time in perf-gate.yml." >&2; exit 1', repeat: 5 } },
    metrics: { Time: { value: "median(command.duration)", bar: "under 10% higher" } }
  };
  return { text: written(settings, { variants: NO_GATE }), summary: [] };
}
function draftConfig(deployment, load, hasPprof) {
  const { name, cluster, source, images, vars, steps, gate, switches, endpoint, canCoexist } = deployment;
  const settings = {
    title: name,
    ...cluster && { cluster },
    ...images.length > 0 && { images: images.map(imageSettings) },
    ...vars && { vars },
    ...gate ? { gates: { [gate.variable]: gate.values } } : BASE_AGAINST_HEAD,
    deploy: [...steps, ...load.waits],
    expose: { [load.variable]: endpoint.target },
    pairing: canCoexist ? "interleave" : "flip",
    benchmarks: {
      warm: { ...load.driver, warmup: "1s", ...hasPprof && { profile: { pprof: `$${load.variable}/debug/pprof` } } }
    },
    metrics: {
      Latency: { value: "warm.p50", by: "endpoint", bar: "under 25% higher or under 1ms higher" },
      "Latency p95": { value: "warm.p95", bar: "under 10% higher" },
      Throughput: load.sleeps ? "warm.rps" : { value: "warm.rps", bar: "under 10% lower" },
      // A script that pauses makes too few requests for it.
      ...!load.sleeps && { "Latency p99": "warm.p99" }
    }
  };
  const others = switches.filter((each) => each !== gate).map(({ key, values }) => `
  ${key}: [${values.join(", ")}]`);
  const possible = others.length > 0 ? `
${gate ? "Other possible" : "Possible"} gates, best first:${others.join("")}` : "";
  const comments = {
    gates: `Off, then on.${possible}`,
    variants: `${NO_GATE} For a gate, put
"gates: {NAME: [false, true]}" in its place, and in deploy give $NAME to the setting that turns it on.${possible}`,
    pairing: canCoexist ? "interleave runs both sides at once, with far less noise. Use flip if they would share a database." : "interleave has far less noise, but needs two copies that share no namespace, port or cluster-wide object.",
    benchmarks: load.comment,
    metrics: 'To demand a gain, write "at least 20% lower" for a latency, or "at least 20% higher" for the throughput.'
  };
  const summary = [
    `Compares: ${gate ? `${gate.key}, off and on` : "each change with its base"}`,
    ...images.length > 0 ? [`Builds: ${few(images.map(({ dockerfile }) => dockerfile.path))}`] : [],
    `Deploys: ${source}`,
    `Service: ${endpoint.target}`,
    `Load: ${load.choice}`
  ];
  return { text: written(settings, comments), summary };
}
function imageSettings({ tag, dockerfile: { path, context } }) {
  return { tag, build: context, ...path !== join5(context, "Dockerfile") && { file: path } };
}
function draftWorkflow(config) {
  const steps = [
    { uses: "actions/checkout@v7" },
    { uses: "org/perf-gate@v1", ...config !== "perf-gate.yml" && { with: { config } } }
  ];
  return (0, import_yaml2.stringify)({
    name: "perf",
    on: ["pull_request", "merge_group"],
    permissions: { contents: "read", "pull-requests": "write" },
    jobs: { perf: { "runs-on": "ubuntu-24.04", "timeout-minutes": 60, steps } }
  });
}
function written(settings, comments) {
  const document = new import_yaml2.Document(settings);
  (0, import_yaml2.visit)(document, {
    Collection(_, node, above) {
      const isLeaf = node.items.every((item) => !(0, import_yaml2.isCollection)(item.value ?? item));
      node.flow = above.length > 3 && isLeaf && JSON.stringify(node).length < 80;
    }
  });
  for (const { key } of (0, import_yaml2.isMap)(document.contents) ? document.contents.items : []) {
    const comment = (0, import_yaml2.isScalar)(key) && comments[String(key.value)];
    if (comment) Object.assign(key, { commentBefore: comment.replace(/^/gm, " "), spaceBefore: true });
  }
  return `# yaml-language-server: $schema=${SCHEMA}
${document.toString({ lineWidth: 0 })}`;
}

// src/init/scripts.ts
import { basename as basename6, dirname as dirname7, join as join6 } from "node:path";
var LONG_SECONDS = 60;
var ADDRESS = /^(url|uri|baseurl|target|endpoint|base|host|hostname|origin|address|addr|server)$/;
var OTHER_ADDRESS = /^(path|file|port|db|database|redis|prometheus|otlp|otel|influx|auth|token|ws|grpc|proxy)$/;
function scriptsIn(found) {
  return found.files.filter((path) => /\.m?[jt]s$/.test(path) && isK6Script(found.read(path))).map((path) => scriptAt(found.folder, path));
}
function isK6Script(text) {
  return /["']k6(\/[\w/-]+)?["']/.test(text) && /export\s+(default|(const|let|var) options)\b/.test(text);
}
function scriptAt(folder, path) {
  const text = scriptText(join6(folder, path)).replace(/^\s*\/\/.*/gm, "");
  const names = [...new Set(variablesReadBy(text).names)];
  const defaultOf = (name) => new RegExp(`\\b${name}["'\\]\\s]*(?:\\|\\||\\?\\?|=(?!=))\\s*["'\`]?([^"'\`\\s;,]*)`).exec(
    text.replace(/=\s*\(?__ENV/g, " __ENV")
  )?.[1];
  const addresses = names.filter((name) => hasWord(name, ADDRESS)).map((name) => ({
    name,
    score: scoreOf(
      [2, /^https?:/.test(defaultOf(name) ?? "")],
      [1, hasWord(name, /^(url|uri)$/)],
      [1, hasWord(name, /^(base|target)$/)],
      [-5, hasWord(name, OTHER_ADDRESS)]
    )
  }));
  const target = ranked(addresses).find(({ score }) => score >= 0)?.name ?? "";
  const [url, port = "", rest = ""] = /^https?:\/\/[^/:]+(?::(\d+))?(\/[^$]*)?$/.exec(defaultOf(target) ?? "") ?? [];
  const fallback = url ? { port, rest } : void 0;
  const followsScheme = new RegExp(`://(\\$\\{|["'] *\\+ *)\\(?(__ENV\\.)?${target}\\b`, "i").test(text);
  const otherVariables = names.filter((name) => name !== target && !name.startsWith("K6_"));
  const requiredVariables = otherVariables.filter((name) => defaultOf(name) === void 0);
  const durations = [...text.matchAll(/\bduration["']?\s*:\s*["'](\w+)["']/g)];
  const seconds = durations.reduce(
    (total, [, time = ""]) => total + (isDuration(time) ? milliseconds(time) / 1e3 : 0),
    0
  );
  const sleeps = /\bsleep\(/.test(text);
  return {
    path,
    obstacle: obstacleIn(text, target),
    target,
    wantsHost: followsScheme || /HOST/i.test(target) && /:\/\/(\$\{|["'])/.test(text) && !fallback,
    fallback,
    wantsWholeUrl: new RegExp(`http\\.\\w+\\((\`\\$\\{)?__ENV\\.${target}(\\}\`)?\\s*[,)]`).test(text),
    otherVariables,
    requiredVariables,
    seconds,
    sleeps,
    score: scoreOf(
      [2, hasWord(path, /^(load|loadtest|perf|performance|bench|benchmarks?)$/)],
      [-2, hasWord(basename6(path), /^(stress|soak|spike|burst|breakpoint|smoke)$/)],
      [-2, hasWord(dirname7(path), /^(examples?|docs?|testdata|fixtures?)$/)],
      [-2, requiredVariables.length > 0],
      [-2, seconds > LONG_SECONDS],
      [-1, sleeps],
      [-1, /from\s*["']https:/.test(text)]
    )
  };
}
function obstacleIn(text, target) {
  if (/["']k6\/(experimental\/)?browser["']/.test(text)) return "it drives a browser";
  if (/["']k6\/x\//.test(text)) return "it needs a k6 extension";
  if (!/["']k6\/http["']|jslib\.k6\.io\/httpx/.test(text))
    return "it makes no HTTP request, so it needs metrics of its own";
  return target === "" ? "it must take its address from __ENV.URL" : void 0;
}

// src/init/load.ts
async function chooseLoad(scripts, endpoint, choices) {
  const usable = scripts.filter(({ obstacle }) => !obstacle).map((script2) => ({
    value: script2,
    label: script2.path,
    score: script2.score + scoreOf([2, endpoint.ports.includes(Number(script2.fallback?.port))])
  }));
  const script = await choices.choose({ prompt: "Which k6 script makes the load?", subject: "The k6 script" }, usable);
  if (script) return fromScript(script, endpoint, choices);
  const [best] = ranked(scripts);
  if (best)
    choices.doubt(`${best.path} is not used: ${best.obstacle}. To use a script, write "k6: PATH" under benchmarks.`);
  const path = endpoint.probedPath?.replace(/^\/?/, "/") ?? "/";
  const what = path === "/" ? "a guess" : "only the readiness check";
  choices.doubt(
    `GET ${path} is ${what}, and a change to other requests will not show. Point "url" under benchmarks at real work.`
  );
  const url = `$URL${escaped(path)}`;
  return {
    variable: "URL",
    waits: [{ wait: url }],
    driver: { http: { url, concurrency: 4, duration: "3s" } },
    choice: `GET ${path}, from the built-in generator`,
    comment: "Point this at a request that does real work."
  };
}
function fromScript(script, { target: service }, choices) {
  const { path, target, wantsHost, fallback, otherVariables, requiredVariables, seconds } = script;
  const port = wantsHost ? otherVariables.find((name) => /PORT$/.test(name)) : void 0;
  const ofHost = port ? { [target]: "$ORIGIN_HOST", [port]: "$ORIGIN_PORT" } : { [target]: "$ORIGIN_HOST:$ORIGIN_PORT" };
  const rest = fallback?.rest ?? "";
  const env = wantsHost ? ofHost : rest !== "" && { [target]: `$ORIGIN${escaped(rest)}` };
  const unset = requiredVariables.filter((name) => name !== port);
  if (unset.length > 0) choices.doubt(`${path} also reads ${few(unset)}. Put what it needs under vars or secrets.`);
  if (script.wantsWholeUrl && rest === "")
    choices.doubt(
      `${path} requests ${target} as it is, which is the root of ${service}. For another path, set ${target} under the benchmark's "env".`
    );
  const faults = [
    seconds > LONG_SECONDS && `takes about ${showSpan([seconds])} each time`,
    script.sleeps && "sleeps, so its throughput says little"
  ];
  if (faults.some(Boolean))
    choices.doubt(
      `${path} ${listed(faults.flatMap((fault) => fault || []))}. A few seconds of requests with no pause decide sooner.`
    );
  return {
    variable: env ? "ORIGIN" : target,
    waits: [],
    sleeps: script.sleeps,
    driver: { k6: env ? { script: path, env } : path },
    choice: `${path}, which takes its address from ${target}`,
    comment: "It runs once for each side in each round, so keep it short."
  };
}
function escaped(text) {
  return text.replaceAll("$", "$$$$");
}

// src/init/profile.ts
var ROUTE = /\.(?:Handle|HandleFunc|Mount|PathPrefix|Get|Post|GET|POST)\(\s*"(?:[A-Z]+ )?(\/[^"]*)"/g;
var OF_OPERATIONS = /^\/(debug|metrics|health|ready|live)/;
function servesPprof({ files, read }) {
  return files.filter((path) => path.endsWith(".go") && !path.endsWith("_test.go")).some((path) => {
    const text = read(path);
    if (!/"net\/http\/pprof"|middleware\.Profiler\(/.test(text)) return false;
    const routes = [...text.matchAll(ROUTE)].map(([, route = ""]) => route);
    const listeners = text.match(/ListenAndServe\(.*/g) ?? [];
    const isMounted = routes.some((route) => route.startsWith("/debug"));
    const isOnTheDefaultMux = /\bhttp\.Handle/.test(text) && listeners.some((line) => /, *nil\)/.test(line));
    return listeners.length < 2 && (isMounted || isOnTheDefaultMux) && routes.some((route) => !OF_OPERATIONS.test(route));
  });
}

// src/init/survey.ts
import { existsSync as existsSync2, readdirSync } from "node:fs";
import { basename as basename7, dirname as dirname8, join as join7 } from "node:path";
var NOT_THE_PROJECTS = /^(\.(?!docker$|k8s$|helm$|deploy$).*|node_modules|vendor|third_party|dist|target|perf-gate-results)$/;
var DEEPEST = 6;
var MOST_FILES = 5e4;
var LARGEST_FILE_BYTES = 1e6;
function survey(folder) {
  const read = (path) => {
    try {
      return readText(join7(folder, path), LARGEST_FILE_BYTES).replace(/\r\n?/g, "\n");
    } catch {
      return "";
    }
  };
  const declared = [
    /^module\s+\S*?([\w.-]+)(\/v\d+)?\s*$/m.exec(read("go.mod"))?.[1],
    /^\s*"name": *"(?:@[^/"]+\/)?([^"]+)"/m.exec(read("package.json"))?.[1],
    /^name *= *"([^"]+)"/m.exec(read("Cargo.toml") + read("pyproject.toml"))?.[1],
    /^\s*url *= *\S*?([\w.-]+?)(\.git)?\/?$/m.exec(read(".git/config"))?.[1]
  ];
  return { folder, files: filesIn(folder), read, names: [...declared.flatMap((name) => name ?? []), basename7(folder)] };
}
function repositoryOf2(folder) {
  for (let above = folder; above !== dirname8(above); above = dirname8(above))
    if (existsSync2(join7(above, ".git"))) return above;
  return folder;
}
function filesIn(folder) {
  const [files, folders] = [[], ["."]];
  for (const inner of folders) {
    if (files.length > MOST_FILES || inner.split("/").length > DEEPEST) break;
    for (const entry of entriesOf(join7(folder, inner))) {
      if (entry.isFile()) files.push(join7(inner, entry.name));
      else if (entry.isDirectory() && !NOT_THE_PROJECTS.test(entry.name)) folders.push(join7(inner, entry.name));
    }
  }
  return files;
}
function entriesOf(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

// src/init/init.ts
async function init(host, path, ask2) {
  const folder = resolve(path);
  if (!statSync3(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${path} is not a folder. Give the one that holds your Dockerfile or chart.`);
  const root = repositoryOf2(folder);
  const config = join8(folder, existsSync3(join8(folder, "perf-gate.yaml")) ? "perf-gate.yaml" : "perf-gate.yml");
  const choices = new Choices(ask2 && ((prompt) => unlessStopped(host, ask2(prompt))));
  const { text, summary } = existsSync3(config) ? { text: "", summary: [] } : await draft(host, folder, choices);
  if (text.includes("ref: base") && !existsSync3(join8(root, ".git")))
    choices.doubt('"ref: base" needs a git repository with a commit on main.');
  const where = path === "." ? "" : ` ${path}`;
  return [
    create(config, text),
    create(join8(root, ".github/workflows/perf.yml"), draftWorkflow(relative(root, config))),
    ...summary,
    ...choices.doubts.map((doubt) => `Check: ${doubt}`),
    `Next: read the config, then "perf-gate validate${where}" and "perf-gate run${where}".`
  ];
}
async function draft(host, folder, choices) {
  const found = survey(folder);
  const deployment = await deploymentOf(host, found, choices);
  if (deployment)
    return draftConfig(
      deployment,
      await chooseLoad(scriptsIn(found), deployment.endpoint, choices),
      servesPprof(found)
    );
  choices.doubt("No Dockerfile, chart, manifest or compose file was found. Put the command to time under benchmarks.");
  return draftForCommand();
}
function create(file, text) {
  const name = relative(".", file);
  try {
    mkdirSync(dirname9(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
    return `Wrote ${name}`;
  } catch (error) {
    const { code, syscall } = error;
    if (code === "EEXIST" && syscall === "open") return `Left ${name} as it is. To get a new one, move it away first.`;
    throw new UsageError(`${name} cannot be written: ${messageOf(error)}`);
  }
}

// src/cli/config-commands.ts
function addInitCommand(program3, terminal) {
  program3.command("init").description("write a config and a workflow for this repository; nothing is overwritten").argument("[folder]", "where to look, and to put the config", ".").action(async (path) => {
    terminal.print(`${(await hosted(terminal, (host) => init(host, path, terminal.ask))).join("\n")}
`);
  });
}
function addValidateCommand(program3, terminal) {
  program3.command("validate").description("check the config, its files, the tools and the rendered chart; secrets need not be set").argument("[config]", CONFIG_HELP, ".").addOption(varOption()).action(async (path, flags) => {
    const config = loadConfig(path, { vars: parseAssignments(flags.var ?? [], "--var") }, void 0);
    const { tools, errors, warnings, unchecked } = await hosted(terminal, (host) => validate(host, config));
    const described = (problems) => [
      ...new Set(problems.map(config.locate).map(describeProblem))
    ];
    for (const text of [...tools, ...described(warnings)]) terminal.print(`Warning: ${text}
`);
    for (const text of described(unchecked)) terminal.print(`Not checked: ${text}
`);
    if (errors.length > 0) throw new ConfigError(errors.map(config.locate));
    const counts = [
      plural(config.columns.length, "variant"),
      plural(config.benchmarks.length, "benchmark"),
      plural(new Set(config.metrics.map(({ label }) => label)).size, "metric")
    ];
    const caveat = warnings.length > 0 ? " But read the warnings above." : "";
    terminal.print(`${config.file} is valid: ${listed(counts)}.${caveat}
`);
  });
}

// src/commands/history.ts
var DEFAULT_BRANCH = "perf-gate-history";
async function readHistory(host, paths, branch) {
  const name = branch ?? (paths.length === 0 ? DEFAULT_BRANCH : void 0);
  const { records, warnings } = name === void 0 ? { records: [], warnings: [] } : await readBranch(host, name);
  for (const path of paths) {
    try {
      const results2 = readResults(path);
      const record2 = recordOf(results2, results2.gate ?? records[0]?.gate ?? results2.title);
      if (typeof record2 === "string") warnings.push(`${path} was skipped, since ${record2}.`);
      else {
        if (records.some(({ commit, gate }) => commit === record2.commit && gate === record2.gate))
          warnings.push(`${path} takes the place of other results of the same commit.`);
        records.push(record2);
      }
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      warnings.push(error.message);
    }
  }
  if (records.length === 0)
    throw new UsageError(
      [
        ...warnings,
        name === void 0 ? "There is no record to show. To read a branch, use --branch." : `The branch ${name} has no records. Name the one in the action's input "history".`
      ].join("\n")
    );
  return historyOf(records, warnings);
}
async function readBranch(host, name) {
  const own = await gitIn(host, ".")("rev-parse", "--absolute-git-dir");
  if (!own) throw new UsageError("This is no git repository. Run history in one, or give it results.");
  const failures = [];
  for (const url of [await originOf(host, ".") ?? [], own].flat()) {
    const branch = new HistoryBranch(host, { url }, name);
    try {
      if (!await branch.fetch()) continue;
      const { records, warnings } = branch.read();
      return { records, warnings: [...failures, ...warnings] };
    } catch (error) {
      if (!(error instanceof ExperimentError)) throw error;
      failures.push(
        `The branch could not be fetched from ${url === own ? "this repository" : "origin"}: ${error.output.trim() || error.message}`
      );
    }
  }
  throw new UsageError(
    [
      ...failures,
      `There is no branch ${name} here or on origin. Name the action's input "history" with --branch.`
    ].join("\n")
  );
}

// src/cli/history-command.ts
function addHistoryCommand(program3, terminal) {
  const renderers = {
    text: (history) => textOfDocument(composeHistory(history), terminal.columns),
    html: renderHistoryPage,
    json: renderJson
  };
  program3.command("history").description("show the trend of every metric, and the commits at which it stepped").argument("[results...]", "each results.json, or its folder").option("--branch <name>", `the branch that the action writes to (default without results: ${DEFAULT_BRANCH})`).addOption(new Option("--format <format>", "how to print it").choices(Object.keys(renderers)).default("text")).action(async (paths, { branch, format }) => {
    terminal.print(renderers[format](await hosted(terminal, (host) => readHistory(host, paths, branch))));
  });
}

// src/cli/commands.ts
var DEFAULT_RESULTS_FOLDER = "perf-gate-results";
function withExperimentOptions(command) {
  return command.argument("[config]", CONFIG_HELP, ".").addOption(varOption()).option("--sweep <NAME=a,b>", "set the values of an axis, or sweep a variable; may be repeated", collect).option("--each-gate", "add a variant for each gate alone").option("--shard <I/N>", "take only this part of the cells").option("--base <ref>", 'what "ref: base" is (default: where HEAD left the main branch)').option("--rounds <n>", "run exactly this many rounds").addOption(new Option("--pairing <pairing>", "instead of the config's").choices(PAIRING_NAMES)).option(
    "--benchmark <name>",
    "run only this benchmark, and say that the report is partial; may be repeated",
    collect
  );
}
function overridesOf(flags) {
  return {
    vars: parseAssignments(flags.var ?? [], "--var"),
    sweep: parseSweep(flags.sweep ?? [], "--sweep"),
    eachGate: flags.eachGate,
    shard: parseShard(flags.shard, "--shard"),
    base: flags.base ? { ref: flags.base } : void 0,
    rounds: parseCount(flags.rounds, "--rounds"),
    pairing: flags.pairing,
    benchmarks: flags.benchmark,
    nodeImage: flags.nodeImage || void 0,
    clusterName: flags.clusterName,
    profile: flags.profile
  };
}
function commandLine(terminal) {
  const program3 = new Command("perf-gate").description(package_default.description).version(package_default.version).configureOutput({ writeOut: terminal.print }).exitOverride();
  addInitCommand(program3, terminal);
  addValidateCommand(program3, terminal);
  const experiments = {
    run: "measure the variants and judge the bars",
    calibrate: "measure the baseline against itself, to see this machine's noise"
  };
  for (const command of ["run", "calibrate"]) {
    withExperimentOptions(program3.command(command)).description(experiments[command]).option("--out <folder>", "where to write the results", DEFAULT_RESULTS_FOLDER).addOption(new Option("--node-image <image>", "kind's node image").env("PERF_GATE_NODE_IMAGE")).option("--cluster-name <name>", "use this running kind cluster instead of making one").option("--profile", "take profiles even if nothing blocks or moves").option("--keep-cluster", "keep the kind cluster, with its last run deployed").addOption(formatOption()).action((path, flags) => run2(command, path, flags, terminal));
  }
  withExperimentOptions(program3.command("plan")).description("list the cells and runs, and estimate the time").addOption(new Option("--format <format>", "how to print it").choices(["text", "json"]).default("text")).action((path, flags) => {
    const plan = planOf(loadConfig(path, overridesOf(flags), void 0));
    terminal.print(flags.format === "json" ? renderJson(plan) : describePlan(plan));
  });
  addCompareCommand(program3, terminal);
  program3.command("report").description("print saved results again, and exit as the run did").argument("[results]", "a results.json, or its folder", DEFAULT_RESULTS_FOLDER).addOption(formatOption()).action((path, { format }) => {
    const results2 = readResults(path);
    conclude(results2, format, terminal);
  });
  program3.command("judge").description("work out a config's metrics and bars from saved results, without running anything").argument("<results>", "a results folder, or its results.json").argument("[config]", CONFIG_HELP, ".").addOption(formatOption()).action(
    (path, config, { format }) => conclude(judgeSaved(path, config), format, terminal)
  );
  addHistoryCommand(program3, terminal);
  addBisectCommand(program3, terminal);
  program3.command("merge").description("join the results of all the shards, and exit as one run would").argument("<results...>", "each results.json, or its folder").option("--out <folder>", "where to write the results", DEFAULT_RESULTS_FOLDER).addOption(formatOption()).action((paths, { out, format }) => {
    const own = paths.find((path) => [resolve2(out), resolve2(out, RESULTS_FILE)].includes(resolve2(path)));
    if (own) throw new UsageError(`The merged results would overwrite ${own}. Choose another folder with --out.`);
    const results2 = mergeShards(paths.map((path) => ({ path, results: readResults(path) })));
    new ResultsFolder(out).save(results2);
    conclude(results2, format, terminal);
  });
  addWatchdogCommand(program3, terminal);
  return program3;
}
async function run2(command, path, flags, terminal) {
  const { environment: environment2, display } = terminal;
  const overrides = overridesOf(flags);
  const config = loadConfig(path, overrides, environment2);
  if (flags.clusterName && config.cluster.rig.name !== "kind") {
    throw new UsageError(`--cluster-name needs "cluster: kind", and ${config.file} says "${config.cluster.rig.name}".`);
  }
  const signal = signalFor(terminal);
  const tools = { mirror: environment2.PERF_GATE_TOOL_MIRROR };
  const request = {
    command,
    config,
    overrides,
    folder: new ResultsFolder(flags.out),
    tools,
    clusterEnding: flags.keepCluster ? "keep" : "delete"
  };
  const release = await tryLock(realpathSync(request.folder.path));
  if (!release)
    throw new UsageError(`Another gate is writing to ${flags.out}. Give this one its own folder with --out.`);
  const results2 = await runGate(request, {
    environment: environment2,
    display,
    signal,
    secrets: new Secrets(),
    deferCleanup: startWatchdog
  }).finally(release);
  conclude(results2, flags.format, terminal);
  if (signal.aborted) terminal.setExitCode(exitCodeOfFailure(signal.reason));
}

// src/cli/displays.ts
function displayFor(stream, environment2) {
  if (environment2.GITHUB_ACTIONS) return new FoldedDisplay((line) => stream.write(`${line}
`));
  if (stream.isTTY && !environment2.CI && environment2.TERM !== "dumb")
    return new LiveDisplay(stream, !environment2.NO_COLOR);
  const log = (message) => void stream.write(`${clock()} ${printable(message)}
`);
  return { log, show: (status) => log(statusLine(status)), close: () => {
  } };
}
function clock() {
  return `[${process.uptime().toFixed(0).padStart(3)} s]`;
}
var LiveDisplay = class {
  constructor(stream, hasColour) {
    this.stream = stream;
    this.hasColour = hasColour;
  }
  stream;
  hasColour;
  status = [];
  log(message) {
    this.redraw(`${this.styled(2, clock())} ${printable(message)}
`, this.status);
  }
  show({ cell, turn, soFar, timeLeft }) {
    this.redraw(
      "",
      [cell, turn, soFar && `So far: ${soFar}`, timeLeft].flatMap((line) => line || [])
    );
  }
  close() {
    this.redraw("", []);
  }
  redraw(above, status) {
    const erase = this.status.length > 0 ? `\x1B[${this.status.length}A\r\x1B[J` : "";
    this.stream.write(erase + above + status.map((line) => `${this.styled(1, this.fitted(line))}
`).join(""));
    this.status = status;
  }
  /** A line that wrapped could not be erased. */
  fitted(line) {
    const room = (this.stream.columns || 80) - 1;
    const characters = [...printable(line).replace(/\s/g, " ")];
    if (stringWidth(characters.join("")) <= room) return characters.join("");
    const kept = characters.slice(0, room);
    while (kept.length > 0 && stringWidth(kept.join("")) >= room) kept.pop();
    return `${kept.join("")}\u2026`;
  }
  styled(code, text) {
    return this.hasColour ? `\x1B[${code}m${text}\x1B[0m` : text;
  }
};

// src/cli/main.ts
var environment = { ...process.env };
var write = process.stdout.write.bind(process.stdout);
var safe = environment.GITHUB_ACTIONS ? defused : printable;
process.stderr.on("error", () => {
});
process.stdout.on("error", ({ code, message }) => {
  if (code === "EPIPE") return;
  console.error(`The report could not be printed: ${message}`);
  process.exitCode = EXIT.error;
});
process.env.RUNNER_TEMP ??= tmpdir();
process.env.RUNNER_TOOL_CACHE ??= join9(environment.XDG_CACHE_HOME || join9(homedir(), ".cache"), "perf-gate");
process.stdout.write = () => true;
var typedLines;
async function ask(prompt) {
  write(safe(prompt));
  typedLines ??= createInterface({ input: process.stdin, terminal: false })[Symbol.asyncIterator]();
  return (await typedLines.next()).value;
}
var program2 = commandLine({
  environment,
  print: (text) => write(safe(text)),
  columns: process.stdout.columns || void 0,
  ask: isatty(0) && isatty(1) ? ask : void 0,
  display: displayFor(process.stderr, environment),
  setExitCode: (code) => {
    process.exitCode = code;
  }
});
try {
  await program2.parseAsync();
} catch (thrown) {
  const error = explained(thrown);
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  else {
    const isExpected = error instanceof UsageError || error instanceof ExperimentError || error instanceof Interrupted;
    console.error(isExpected ? safe(error.message) : error);
    process.exitCode = exitCodeOfFailure(error);
  }
}
write("", () => setImmediate(() => process.stderr.write("", () => process.exit())));
