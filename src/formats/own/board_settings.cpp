#include "formats/own/board_settings.h"

#include "formats/text/rule_names.h"
#include "formats/text/text_reader.h"
#include "linkup/rules/visible_form.h"

using namespace Qt::StringLiterals;

namespace linkleap::syntax {
namespace {

struct SettingRow {
    std::string_view word;
    /// The first version of the format that has it.
    int version = 1;
    bool isRepeatable = false;
};

/// In the order of SettingKey.
constexpr auto settingTable = std::to_array<SettingRow>({{"name"},
                                                         {"message", 3},
                                                         {"segments"},
                                                         {"border"},
                                                         {"gravity"},
                                                         {"link", 2},
                                                         {"show", 2},
                                                         {"faces", 2},
                                                         {"difficulty", 2},
                                                         {"match", 2, true},
                                                         {"pair", 3, true},
                                                         {"ice", 3, true},
                                                         {"lock", 3, true},
                                                         {"hidden", 3, true},
                                                         {"picture", 2, true}});

const SettingRow& settingRow(SettingKey key) {
    return settingTable[static_cast<std::size_t>(key)];
}

std::optional<SettingKey> settingKeyOf(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string word = toQString(trimmed(text.substr(0, colon))).toLower().toStdString();
    const auto row = std::ranges::find(settingTable, word, &SettingRow::word);
    return row == settingTable.end() ? std::nullopt
                                     : std::optional(static_cast<SettingKey>(row - settingTable.begin()));
}

std::optional<int> parseFaceCount(std::string_view text) {
    const std::int64_t faces = parseInteger(text).value_or(0);
    return 1 <= faces && faces <= Board::maxSide * Board::maxSide ? std::optional(static_cast<int>(faces))
                                                                  : std::nullopt;
}

} // namespace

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
    const std::optional<SettingKey> key = settingKeyOf(text);
    return key && settingRow(*key).version == 1;
}

void Settings::refuseInGrid(const Line& line) {
    if (isKnown(line.text)) {
        throw InputError(line.number, tr("settings go above the rows of the board"));
    }
}

void Settings::read(const Line& line) {
    const std::size_t colon = line.text.find(':');
    const QString word = excerpt(trimmed(line.text.substr(0, colon)));
    const auto key = settingKeyOf(line.text);
    if (!key) {
        QStringList words;
        std::ranges::transform(settingTable, std::back_inserter(words), toQString, &SettingRow::word);
        throw InputError(line.number,
                         tr("unknown setting %1; the settings are %2").arg(word, words.join(u", ")));
    }
    if (!seen_.insert(*key).second && !settingRow(*key).isRepeatable) {
        throw InputError(line.number, tr("the setting %1 is given twice").arg(word));
    }
    readValue(*key, {trimmed(line.text.substr(colon + 1)), line.number});
}

void Settings::readValue(SettingKey key, const Line& value) {
    const auto require = [&](auto parsed, const QString& complaint) {
        return parsed ? *parsed : throw InputError(value.number, complaint.arg(excerpt(value.text)));
    };
    const auto word = [&] { return toQString(value.text); };
    switch (key) {
    case SettingKey::Name:
        head_.name = checkedLabel(value.text, value);
        break;
    case SettingKey::Message:
        head_.message = checkedLabel(value.text, value);
        break;
    case SettingKey::Segments:
        head_.rules.segments =
            require(parseSegments(word()), tr("segments is a whole number from 1, or any, not %1"));
        break;
    case SettingKey::Border:
        head_.rules.border = require(parseBorder(word()), tr("border is open or closed, not %1"));
        break;
    case SettingKey::Gravity:
        head_.rules.gravity =
            require(parseGravity(word()), tr("gravity is one of %1, not %2").arg(gravityNames()));
        break;
    case SettingKey::Link:
        readLinkPiece(value);
        break;
    case SettingKey::Show:
        head_.show = require(lookUp<Show>(std::array{"pictures"_L1, "text"_L1}, word()),
                             tr("show is pictures or text, not %1"));
        break;
    case SettingKey::Faces:
        head_.dealing.faces =
            require(parseFaceCount(value.text), tr("faces is a whole number from 1 to 65536, not %1"));
        break;
    case SettingKey::Difficulty:
        head_.dealing.difficulty = require(lookUp<Difficulty>(difficultyNames, word()),
                                           tr("difficulty is easy, normal, hard or expert, not %1"));
        break;
    case SettingKey::Match:
        if (matches_.emplace_back(readMatchedLabels(key, value)).empty()) {
            throw InputError(value.number, tr("match needs the labels that match, as in: match: sun moon"));
        }
        break;
    case SettingKey::Pair:
        if (const Labels labels = readMatchedLabels(key, value); labels.size() == 2) {
            pairs_.push_back({labels[0], labels[1]});
            break;
        }
        throw InputError(value.number, tr("pair needs two labels, as in: pair: \"ice cream\" glace"));
    case SettingKey::Ice:
        marks_.readIce(value);
        break;
    case SettingKey::Lock:
        marks_.readLock(value);
        break;
    case SettingKey::Hidden:
        marks_.readHidden(value);
        break;
    case SettingKey::Picture:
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

Labels Settings::readMatchedLabels(SettingKey key, const Line& value) {
    Labels labels;
    for (Field& field : splitRow(value, Separator::Space)) {
        requireLabel(field, value);
        if (++matchedLabels_ > mostMatchedLabels) {
            throw InputError(
                value.number,
                tr("a board's match and pair lines hold at most %1 labels").arg(mostMatchedLabels));
        }
        if (keyOfLabel_.emplace(visibleFormOf(field.text), key).first->second != key) {
            throw InputError(value.number,
                             tr("%1 is in both a pair and a match; it can be in only one of the two")
                                 .arg(excerpt(field.text)));
        }
        labels.push_back(std::move(field.text));
    }
    return labels;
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

void Settings::applyTo(Board& board, LookFinder lookFor) const {
    board.takeSettingsOf(head_);
    const auto addLooks = [&](const auto& labels) {
        std::ranges::for_each(labels, [&](const std::string& label) { (board.*lookFor)(label); });
    };
    std::ranges::for_each(matches_, addLooks);
    std::ranges::for_each(pairs_, addLooks);
    board.setMatches(matches_, pairs_);
    marks_.applyTo(board, lookFor);
}

std::string writeHead(const Board& board) {
    std::string text;
    int version = board.rules.gravity >= Gravity::ShearX ? 2 : 1;
    const auto add = [&](SettingKey key, const std::string& value) {
        text.append(settingRow(key).word).append(": ").append(value) += '\n';
        version = std::max(version, settingRow(key).version);
    };
    if (!board.name.empty()) {
        add(SettingKey::Name, board.name);
    }
    if (!board.message.empty()) {
        add(SettingKey::Message, board.message);
    }
    add(SettingKey::Segments, segmentsName(board.rules.segments).toStdString());
    add(SettingKey::Border, borderName(board.rules.border).toStdString());
    add(SettingKey::Gravity, gravityName(board.rules.gravity).toStdString());
    if (!board.rules.link.isRook()) {
        add(SettingKey::Link, linkName(board.rules.link).toStdString());
    }
    if (board.show == Show::Text) {
        add(SettingKey::Show, "text");
    }
    if (board.dealing.faces) {
        add(SettingKey::Faces, std::to_string(*board.dealing.faces));
    }
    if (board.dealing.difficulty) {
        add(SettingKey::Difficulty, nameIn(difficultyNames, *board.dealing.difficulty).data());
    }
    for (const Match& match : board.matches()) {
        std::string labels;
        for (const std::string& label : match) {
            labels.append(labels.empty() ? 0 : 1, ' ').append(spelling(label));
        }
        add(SettingKey::Match, labels);
    }
    for (const auto& [first, second] : board.pairs()) {
        add(SettingKey::Pair, spelling(first) + ' ' + spelling(second));
    }
    const MarkedCells marked = MarkedCells::of(board);
    if (!marked.ice.empty()) {
        add(SettingKey::Ice, cellsText(marked.ice));
    }
    for (const auto& [key, cells] : marked.locks) {
        add(SettingKey::Lock, spelling(key) + ' ' + cellsText(cells));
    }
    if (board.hidesAll || !marked.hidden.empty()) {
        add(SettingKey::Hidden, board.hidesAll ? "all" : cellsText(marked.hidden));
    }
    for (const auto& [label, picture] : board.pictures) {
        add(SettingKey::Picture,
            spelling(label) + ' ' + QByteArray::fromStdString(picture.file()).toBase64().toStdString());
    }
    return "linkleap board " + std::to_string(version) + '\n' + text;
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

} // namespace linkleap::syntax
