#include "cli/board_options.h"

#include "formats/lists/pair_list.h"
#include "formats/own/board_file.h"
#include "formats/text/files.h"

using namespace Qt::StringLiterals;

namespace linkleap::cli {
namespace {

std::optional<Separator> separatorOption(const QCommandLineParser& arguments) {
    if (!arguments.isSet(u"separator"_s) || arguments.optionNames().contains(u"pairs")) {
        return std::nullopt;
    }
    const QString value = arguments.value(u"separator"_s);
    std::map<std::string_view, Separator> named{{"tab", Separator::Tab},
                                                {"space", Separator::Space},
                                                {"none", Separator::None},
                                                {"line", Separator::OneColumn}};
    for (const Separator separator : writtenSeparators) {
        named[spellingOf(separator)] = separator;
    }
    const auto found = named.find(value.toLower().toStdString());
    if (found == named.end()) {
        throw badOption(u"separator"_s, value,
                        u"expected tab, space, none, line, or one of , ; | ， ； 、"_s);
    }
    return found->second;
}

std::optional<bool> yesOrNoOption(const QCommandLineParser& arguments, const QString& option) {
    if (!arguments.isSet(option)) {
        return std::nullopt;
    }
    const QString value = arguments.value(option).toLower();
    if (value != u"yes" && value != u"no") {
        throw badOption(option, arguments.value(option), u"expected yes or no"_s);
    }
    return value == u"yes";
}

std::optional<Labels> labelsOption(const QCommandLineParser& arguments, const QString& option) {
    Labels labels;
    for (const QString& value : arguments.values(option)) {
        if (!value.isEmpty()) {
            labels.push_back(value.toStdString());
        }
    }
    return arguments.isSet(option) ? std::optional(labels) : std::nullopt;
}

const char* wayToOverride(Guess::Topic topic) {
    switch (topic) {
    case Guess::Topic::Brackets:
        return "To read the text as a plain grid, use --separator.";
    case Guess::Topic::Separator:
        return "To choose another, use --separator.";
    case Guess::Topic::Title:
        return "To keep it as a row, use --title no.";
    case Guess::Topic::Headings:
        return "To keep them, use --headings no.";
    case Guess::Topic::ShortRows:
        return "If that is wrong, complete the row or use --separator.";
    case Guess::Topic::Sheet:
        return "To read another, use --sheet NAME.";
    case Guess::Topic::Header:
        return "To keep it, use --no-header.";
    case Guess::Topic::Columns:
        return "To choose the columns, use --columns A,B.";
    case Guess::Topic::Meanings:
        break;
    }
    return "To change that, use --empty LABEL, --wall LABEL or --literal.";
}

void withIdentified(const QString& path, const ImportOptions& options, const Console& console,
                    const std::function<void(const Identified&)>& read) {
    withInput(path, console, [&](std::istream& input) {
        try {
            read(identify(readAll(input), options.encoding, options.sheet));
        } catch (const EncodingError& error) {
            throw InputError(error.line(),
                             error.cause() + u": save the file as UTF-8, or use --encoding NAME"_s);
        } catch (const UnclearSeparator& error) {
            throw InputError(error.line(), error.cause() + u": say which is meant with --separator"_s);
        } catch (const UnclearColumns& error) {
            throw InputError(error.line(), error.cause() + u". Choose two with --columns A,B"_s);
        }
    });
}

void noteGuesses(const QString& path, const std::vector<Guess>& guesses, const Console& console) {
    for (const Guess& guess : guesses) {
        console.err << displayName(path) << ": note: " << guess.text << ' ' << wayToOverride(guess.topic)
                    << '\n';
    }
}

Board boardWithNotes(const QString& path, BoardFile file, const Console& console) {
    noteGuesses(path, file.guesses, console);
    for (const QString& note : file.notes) {
        console.err << displayName(path) << ": note: " << note << '\n';
    }
    return std::move(file.board);
}

ListOptions listOptionsFrom(const QCommandLineParser& arguments) {
    const QString separator = arguments.value(u"separator"_s);
    const QString word = separator.toLower();
    const bool hasHeader = arguments.isSet(u"header"_s);
    if (hasHeader && arguments.isSet(u"no-header"_s)) {
        throw Refusal(u"linkleap-cli deal: give --header or --no-header, not both."_s);
    }
    return {.hasHeader =
                hasHeader || arguments.isSet(u"no-header"_s) ? std::optional(hasHeader) : std::nullopt,
            .hasTitle = yesOrNoOption(arguments, u"title"_s),
            .separator = word == u"tab" || word == u"line" ? "\t"
                         : word == u"space"                ? " "
                                                           : separator.toStdString(),
            .sheet = arguments.value(u"sheet"_s)};
}

} // namespace

QList<QCommandLineOption> boardOptions(const QList<QCommandLineOption>& own) {
    return own +
           QList<QCommandLineOption>{
               {u"encoding"_s, u"The file's encoding, if not UTF-8: such as GB18030 or windows-1252"_s,
                u"NAME"_s},
               {u"sheet"_s, u"The sheet of a workbook (default: its first)"_s, u"NAME"_s},
               {u"separator"_s, u"A character, tab, space, none (a cell a character) or line"_s, u"S"_s},
               {u"title"_s, u"Whether the first row is the board's name"_s, u"yes|no"_s},
               {u"headings"_s, u"Whether the first row and column are headings"_s, u"yes|no"_s},
               {u"empty"_s, u"A label that is an empty cell. May be repeated"_s, u"LABEL"_s},
               {u"wall"_s, u"A label that is a wall. May be repeated"_s, u"LABEL"_s},
               {u"literal"_s, u"Guess no label to be anything but a face"_s}};
}

ImportOptions importOptionsFrom(const QCommandLineParser& arguments) {
    ImportOptions options{.encoding = arguments.value(u"encoding"_s),
                          .separator = separatorOption(arguments),
                          .hasTitle = yesOrNoOption(arguments, u"title"_s),
                          .hasHeadings = yesOrNoOption(arguments, u"headings"_s),
                          .empty = labelsOption(arguments, u"empty"_s),
                          .walls = labelsOption(arguments, u"wall"_s),
                          .isLiteral = arguments.isSet(u"literal"_s),
                          .sheet = arguments.value(u"sheet"_s)};
    if (arguments.isSet(u"encoding"_s) && !isKnownEncoding(options.encoding)) {
        throw badOption(
            u"encoding"_s, options.encoding,
            isKnownEncoding(u"GB18030"_s)
                ? u"unknown encoding; expected a name such as UTF-8, GB18030, Big5 or windows-1252"_s
                : u"unknown encoding; expected UTF-8, UTF-16LE, Latin1, or Locale for this system's code page"_s);
    }
    for (const QString& label : arguments.values(u"wall"_s)) {
        if (!label.isEmpty() && arguments.values(u"empty"_s).contains(label)) {
            throw badOption(u"wall"_s, label, u"--empty names the same label"_s);
        }
    }
    return options;
}

Board readBoardArgument(const QString& path, const ImportOptions& options, const Console& console) {
    BoardFile file;
    withIdentified(path, options, console,
                   [&](const Identified& input) { file = readBoard(input, options); });
    return boardWithNotes(path, std::move(file), console);
}

BoardsArgument readBoardsArgument(const QString& path, const ImportOptions& options, const Console& console) {
    BoardsArgument read;
    withIdentified(path, options, console, [&](const Identified& input) {
        auto content = readBoardOrPack(input, options);
        if (auto* file = std::get_if<BoardFile>(&content)) {
            read.pack.levels = {{boardWithNotes(path, std::move(*file), console)}};
        } else {
            read = {std::get<Pack>(std::move(content)), true};
        }
    });
    return read;
}

PairsArgument readPairsOption(const QCommandLineParser& arguments, const Console& console) {
    const QString path = arguments.value(u"pairs"_s);
    const bool namesColumns = arguments.isSet(u"columns"_s);
    const QStringList names = arguments.value(u"columns"_s).replace(u'，', u',').split(u',');
    if (namesColumns && names.size() != 2) {
        throw badOption(u"columns"_s, arguments.value(u"columns"_s),
                        u"expected two numbers or headings, such as 1,3"_s);
    }
    ListOptions options = listOptionsFrom(arguments);
    // Whoever names a column by its heading says that there is a header.
    if (namesColumns && !options.hasHeader && (names[0].toInt() == 0 || names[1].toInt() == 0)) {
        options.hasHeader = true;
    }
    PairsArgument read;
    withIdentified(path, importOptionsFrom(arguments), console, [&](const Identified& input) {
        ListTable table = readListTable(input, options);
        read = {
            pairsIn(table, namesColumns ? columnsNamed(table, {names[0], names[1]}) : onlyColumnsOf(table)),
            table.title};
        std::erase_if(table.guesses, [&](const Guess& guess) {
            return namesColumns && guess.topic == Guess::Topic::Columns;
        });
        noteGuesses(path, table.guesses, console);
    });
    return read;
}

} // namespace linkleap::cli
