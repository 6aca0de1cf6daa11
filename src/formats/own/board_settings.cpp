#include "formats/own/board_settings.h"

#include "formats/text/play_names.h"
#include "formats/text/rule_names.h"
#include "formats/text/text_reader.h"

using namespace Qt::StringLiterals;

namespace linkleap {

bool needsVersionTwo(const Board& board) {
    return needsVersionTwo(board.rules) || board.show != Show::Pictures || board.dealing != DealChoices() ||
           !board.matches().empty() || !board.pictures.empty();
}

namespace syntax {
namespace {

std::optional<int> parseFaceCount(std::string_view text) {
    const std::int64_t faces = parseInteger(text).value_or(0);
    return 1 <= faces && faces <= Board::maxSide * Board::maxSide ? std::optional(static_cast<int>(faces))
                                                                  : std::nullopt;
}

} // namespace

std::optional<Settings::Key> Settings::keyOf(std::string_view text) {
    constexpr std::array words{"name"_L1, "segments"_L1, "border"_L1,     "gravity"_L1, "link"_L1,
                               "show"_L1, "faces"_L1,    "difficulty"_L1, "match"_L1,   "picture"_L1};
    const std::size_t colon = text.find(':');
    return colon == std::string_view::npos ? std::nullopt
                                           : lookUp<Key>(words, toQString(trimmed(text.substr(0, colon))));
}

bool Settings::isSetting(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return false;
    }
    if (isKnown(text)) {
        return true;
    }
    const auto isWord = [](const QString& word) {
        return !word.isEmpty() && std::ranges::all_of(word, [](QChar letter) {
            return letter.isLetterOrNumber() || letter == u'-' || letter == u'_';
        });
    };
    // Cells such as 12:30 and :-) are not settings.
    const QString word = toQString(trimmed(text.substr(0, colon)));
    const std::string_view value = text.substr(colon + 1);
    return isWord(word) && word.front().isLetter() &&
           (value.empty() || leadingSpace(value) > 0 ||
            (word.size() > 2 && isWord(toQString(trimmed(value)))));
}

bool Settings::isKnown(std::string_view text) {
    const auto key = keyOf(text);
    return key && *key <= lastOfVersionOne;
}

void Settings::refuseInGrid(const Line& line) {
    if (isKnown(line.text)) {
        throw InputError(line.number, tr("settings go above the rows of the board"));
    }
}

void Settings::read(const Line& line) {
    const std::size_t colon = line.text.find(':');
    const QString word = excerpt(trimmed(line.text.substr(0, colon)));
    const auto key = keyOf(line.text);
    if (!key) {
        throw InputError(line.number,
                         tr("unknown setting %1; the settings are name, segments, border and gravity, and in "
                            "version 2 link, show, faces, difficulty, match and picture")
                             .arg(word));
    }
    if (version_ < 2 && *key > lastOfVersionOne) {
        throw InputError(line.number,
                         tr("the setting %1 needs the first line \"linkleap board 2\"").arg(word));
    }
    if (!seen_.insert(*key).second && *key != Key::Match && *key != Key::Picture) {
        throw InputError(line.number, tr("the setting %1 is given twice").arg(word));
    }
    readValue(*key, {trimmed(line.text.substr(colon + 1)), line.number});
    if (version_ < 2 && needsVersionTwo(head_.rules)) {
        throw InputError(
            line.number,
            tr("the setting %1 needs the first line \"linkleap board 2\"").arg(excerpt(trimmed(line.text))));
    }
}

void Settings::readValue(Key key, const Line& value) {
    const auto require = [&](auto parsed, const QString& complaint) {
        return parsed ? *parsed : throw InputError(value.number, complaint.arg(excerpt(value.text)));
    };
    const auto word = [&] { return toQString(value.text); };
    switch (key) {
    case Key::Name:
        head_.name = checkedLabel(value.text, value);
        break;
    case Key::Segments:
        head_.rules.segments =
            require(parseSegments(word()), tr("segments is a whole number from 1, or any, not %1"));
        break;
    case Key::Border:
        head_.rules.border = require(parseBorder(word()), tr("border is open or closed, not %1"));
        break;
    case Key::Gravity:
        head_.rules.gravity =
            require(parseGravity(word()), tr("gravity is one of %1, not %2").arg(gravityNames()));
        break;
    case Key::Link:
        readLinkPiece(value);
        break;
    case Key::Show:
        head_.show = require(lookUp<Show>(std::array{"pictures"_L1, "text"_L1}, word()),
                             tr("show is pictures or text, not %1"));
        break;
    case Key::Faces:
        head_.dealing.faces =
            require(parseFaceCount(value.text), tr("faces is a whole number from 1 to 65536, not %1"));
        break;
    case Key::Difficulty:
        head_.dealing.difficulty = require(lookUp<Difficulty>(difficultyNames, word()),
                                           tr("difficulty is easy, normal, hard or expert, not %1"));
        break;
    case Key::Match:
        readMatch(value);
        break;
    case Key::Picture:
        readPicture(value);
        break;
    }
}

void Settings::readLinkPiece(const Line& value) {
    try {
        head_.rules.link = readLink(toQString(value.text));
    } catch (const InputError& error) {
        throw InputError(value.number, error.cause());
    }
}

void Settings::readMatch(const Line& value) {
    if (matches_.size() == mostMatches) {
        throw InputError(value.number, tr("a board has at most %1 match lines").arg(mostMatches));
    }
    if (value.text.empty()) {
        throw InputError(value.number, tr("match needs the labels that match, as in: match: sun moon"));
    }
    Match& match = matches_.emplace_back();
    for (Field& field : splitRow(value, Separator::Space)) {
        if (!field.isLiteral && (field.text == "." || field.text == "#" || field.text == "?")) {
            throw InputError(value.number,
                             tr("%1 is no label unless it is in quotes").arg(excerpt(field.text)));
        }
        match.push_back(std::move(field.text));
    }
}

void Settings::readPicture(const Line& value) {
    const std::size_t space = value.text.rfind(' ');
    const std::string_view code = value.text.substr(space + 1);
    if (code.size() > Picture::mostBytes / 3 * 4 + 4) {
        throw InputError(value.number, tr("a picture is at most %1 KB").arg(Picture::mostBytes >> 10));
    }
    const QByteArray file = *QByteArray::fromBase64Encoding(QByteArray(code.data(), std::ssize(code)),
                                                            QByteArray::AbortOnBase64DecodingErrors);
    const std::vector<Field> label =
        space == std::string_view::npos
            ? std::vector<Field>()
            : splitRow({value.text.substr(0, space), value.number}, Separator::Space);
    if (label.size() != 1 || !(file.startsWith("\x89PNG") || file.startsWith("\xFF\xD8"))) {
        throw InputError(value.number, tr("picture needs a label, and then a PNG or JPEG file in Base64"));
    }
    if (!head_.pictures.emplace(label[0].text, file.toStdString()).second) {
        throw InputError(value.number, tr("%1 has two pictures").arg(excerpt(label[0].text)));
    }
}

void Settings::applyTo(Board& board) const {
    board.name = head_.name;
    board.rules = head_.rules;
    board.show = head_.show;
    board.dealing = head_.dealing;
    board.pictures = head_.pictures;
    board.setMatches(matches_);
}

std::string writeSettings(const Board& board) {
    std::string text;
    const auto add = [&](const char* word, const std::string& value) {
        text += word + (": " + value) + '\n';
    };
    if (!board.name.empty()) {
        add("name", board.name);
    }
    add("segments", segmentsName(board.rules.segments).toStdString());
    add("border", borderName(board.rules.border).toStdString());
    add("gravity", gravityName(board.rules.gravity).toStdString());
    if (!board.rules.link.isRook()) {
        add("link", linkName(board.rules.link).toStdString());
    }
    if (board.show == Show::Text) {
        add("show", "text");
    }
    if (board.dealing.faces) {
        add("faces", std::to_string(*board.dealing.faces));
    }
    if (board.dealing.difficulty) {
        add("difficulty", nameIn(difficultyNames, *board.dealing.difficulty).data());
    }
    for (const Match& match : board.matches()) {
        text += "match:";
        for (const std::string& label : match) {
            text += ' ' + spelling(label);
        }
        text += '\n';
    }
    for (const auto& [label, picture] : board.pictures) {
        add("picture",
            spelling(label) + ' ' + QByteArray::fromStdString(picture.file()).toBase64().toStdString());
    }
    return text;
}

std::string spelling(const std::string& label) {
    const auto needsQuotes = [](QChar letter) {
        return letter.isSpace() || letter == QChar::ByteOrderMark || letter == u'"' || letter == u':';
    };
    if (label == "." || label == "#" || label == "?" || label.starts_with("//") || leadingSpace(label) > 0 ||
        std::ranges::any_of(toQString(label), needsQuotes)) {
        return '"' + QByteArray::fromStdString(label).replace('"', "\"\"").toStdString() + '"';
    }
    return label;
}

} // namespace syntax
} // namespace linkleap
