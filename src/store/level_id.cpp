#include "store/level_id.h"

#include "formats/text/rule_names.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

// Release 1.1 hashed the files that it wrote. Its spelling of them is repeated here, so that the writers are
// free to change. A new kind of setting adds lines that are absent from every board without it.
namespace linkleap {
namespace {

std::string digestOf(const QByteArray& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(idLength).toStdString();
}

QString hashedLabel(const std::string& label) {
    QString text = QString::fromStdString(label);
    const bool isQuoted = text == u"." || text == u"#" || text == u"?" || text.startsWith(u"//") ||
                          std::ranges::any_of(text, [](QChar letter) {
                              return letter.isSpace() || QStringView(u"\":\uFEFF").contains(letter);
                          });
    return isQuoted ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

/// The lines for what release 1.0 had no setting for.
QStringList hashedLaterSettings(const Board& board) {
    QStringList lines;
    if (!board.rules.link.isRook()) {
        lines += u"link: "_s + linkName(board.rules.link);
    }
    if (board.show == Show::Text) {
        lines += u"show: text"_s;
    }
    if (board.dealing.faces) {
        lines += u"faces: "_s + QString::number(*board.dealing.faces);
    }
    if (board.dealing.difficulty) {
        lines += u"difficulty: "_s + nameIn(difficultyNames, *board.dealing.difficulty);
    }
    for (const Match& match : board.matches()) {
        lines += u"match:"_s;
        for (const std::string& label : match) {
            lines.back() += u' ' + hashedLabel(label);
        }
    }
    for (const auto& [first, second] : board.pairs()) {
        lines += u"pair: "_s + hashedLabel(first) + u' ' + hashedLabel(second);
    }
    for (const auto& [label, picture] : board.pictures) {
        lines += u"picture: "_s + hashedLabel(label) + u' ' +
                 QString::fromLatin1(QByteArray::fromStdString(picture.file()).toBase64());
    }
    if (board.hidesAll) {
        lines += u"hidden: all"_s;
    }
    for (const Point cell : board.markedTiles()) {
        const QString place = u" %1,%2"_s.arg(cell.x).arg(cell.y);
        if (board.isIced(cell)) {
            lines += u"ice:"_s + place;
        }
        for (const Look key : board.marksAt(cell).keys) {
            lines += u"lock: "_s + hashedLabel(board.label(key)) + place;
        }
        if (board.isHidden(cell) && !board.hidesAll) {
            lines += u"hidden:"_s + place;
        }
    }
    return lines;
}

QStringList hashedLines(const Board& board) {
    const QStringList later = hashedLaterSettings(board);
    QStringList lines{later.isEmpty() && board.rules.gravity <= Gravity::OutY ? u"linkleap board 1"_s
                                                                              : u"linkleap board 2"_s};
    if (!board.name.empty()) {
        lines += u"name: "_s + QString::fromStdString(board.name);
    }
    lines << u"segments: "_s + segmentsName(board.rules.segments)
          << u"border: "_s + borderName(board.rules.border)
          << u"gravity: "_s + gravityName(board.rules.gravity) << later << QString();
    QStringList row;
    for (const Point at : board.bounds()) {
        const Cell cell = board.at(at);
        row += cell.hasFace()   ? hashedLabel(board.label(cell.look()))
               : cell.isEmpty() ? u"."_s
               : cell.isWall()  ? u"#"_s
                                : u"?"_s;
        if (at.x == board.width()) {
            lines += std::exchange(row, {}).join(u' ');
        }
    }
    return lines;
}

QJsonObject hashedTexts(const Pack::Dictionary& texts, bool keepsEmpty = false) {
    QJsonObject object;
    for (const auto& [name, text] : texts) {
        if (keepsEmpty || !text.empty()) {
            object[QString::fromStdString(name)] = QString::fromStdString(text);
        }
    }
    return object;
}

QByteArray hashedUntitledPack(const Pack& pack) {
    QJsonArray levels;
    for (const Level& level : pack.levels) {
        QJsonObject object = hashedTexts(
            {{"tip", level.tip}, {"message", level.message}, {"chapter", level.chapter}, {"id", level.id}});
        object[u"board"] = QJsonArray::fromStringList(hashedLines(level.board));
        levels += object;
    }
    QJsonObject translations;
    for (const auto& [language, dictionary] : pack.translations) {
        translations[QString::fromStdString(language)] = hashedTexts(dictionary, true);
    }
    QJsonObject whole = hashedTexts({{"format", "linkleap pack"}, {"author", pack.author}});
    whole[u"version"] = 1;
    whole[u"levels"] = levels;
    if (!translations.isEmpty()) {
        whole[u"translations"] = translations;
    }
    return QJsonDocument(whole).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

std::string levelIdOf(const Board& board) {
    return digestOf(hashedLines(board).join(u'\n').toUtf8() + '\n');
}

std::string packKeyOf(const Pack& pack) {
    return digestOf(pack.title.empty() ? hashedUntitledPack(pack)
                                       : QByteArray::fromStdString(pack.title + '\n' + pack.author));
}

} // namespace linkleap
