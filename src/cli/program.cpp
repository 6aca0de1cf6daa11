#include "cli/program.h"

#include "cli/commands.h"
#include "formats/text/input_error.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

std::vector<Command> allCommands() {
    return {
        linkCommand(), knightCommand(),  stressCommand(), routeCommand(), reachCommand(),
        tourCommand(), profileCommand(), dealCommand(),   solveCommand(), convertCommand(),
    };
}

void printOverview(std::ostream& out) {
    out << "Usage: linkleap-cli COMMAND [OPTION]... [FILE]...\n\nCommands:\n";
    for (const Command& command : allCommands()) {
        out << "  " << command.name.leftJustified(9) << command.summary << '\n';
    }
    out << "\nEvery command has --help. A FILE of - is standard input.\n"
           "Exit status: 0 answered, 1 could not write, 2 bad input or usage, 3 undecided.\n";
}

void printHelp(const Command& command, std::ostream& out) {
    out << "Usage: linkleap-cli " << command.name << ' ' << command.usage << "\n\n"
        << command.details << '\n';
    if (!command.options.isEmpty()) {
        out << "\nOptions:\n";
    }
    for (const QCommandLineOption& option : command.options) {
        const QString form = u"--%1 %2"_s.arg(option.names().constLast(), option.valueName());
        out << "  " << form.leftJustified(21) << ' ' << option.description() << '\n';
    }
}

ExitStatus runCommand(const Command& command, const QStringList& words, const Console& console) {
    const auto misuse = [&](const QString& cause) {
        return Refusal(u"linkleap-cli %1: %2 See linkleap-cli %1 --help."_s.arg(command.name, cause));
    };
    QCommandLineParser arguments;
    arguments.addOptions(command.options);
    arguments.addOption(QCommandLineOption(QStringList{u"h"_s, u"help"_s}));
    if (!arguments.parse(words)) { // it takes the command's name for the program's
        throw misuse(arguments.errorText());
    }
    if (arguments.isSet(u"help"_s)) {
        printHelp(command, console.out);
        return ExitStatus::Answered;
    }
    if (const QStringList files = arguments.positionalArguments(); files.size() > command.mostFiles) {
        throw misuse(u"Unexpected argument %1."_s.arg(excerpt(files[command.mostFiles])));
    }
    return command.run(arguments, console);
}

ExitStatus dispatch(const QStringList& words, const Console& console) {
    if (words.isEmpty()) {
        printOverview(console.err);
        return ExitStatus::BadInput;
    }
    const QString& name = words.first();
    if (name == u"--help" || name == u"-h" || name == u"help") {
        printOverview(console.out);
        return ExitStatus::Answered;
    }
    if (name == u"--version") {
        console.out << "linkleap-cli " LINKLEAP_VERSION "\n";
        return ExitStatus::Answered;
    }
    for (const Command& command : allCommands()) {
        if (command.name == name) {
            return runCommand(command, words, console);
        }
    }
    throw Refusal(u"linkleap-cli: unknown command %1. See linkleap-cli --help."_s.arg(excerpt(name)));
}

} // namespace

ExitStatus runProgram(const QStringList& words, const Console& console) {
    ExitStatus status = ExitStatus::BadInput;
    try {
        status = dispatch(words, console);
    } catch (const Refusal& refusal) {
        console.out.flush();
        console.err << refusal.what() << '\n';
    } catch (const std::bad_alloc&) {
        console.err << "linkleap-cli: undecided: out of memory\n";
        status = ExitStatus::Undecided;
    }
    if (!console.out.flush()) {
        console.err << "linkleap-cli: cannot write the output: the disk is full or the pipe was closed\n";
        return ExitStatus::OutputFailed;
    }
    return status;
}

} // namespace linkleap::cli
