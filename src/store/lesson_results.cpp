#include "store/lesson_results.h"

#include "formats/import/spreadsheet_cells.h"
#include "formats/text/text_decoding.h"
#include "linkup/session/misses.h"

#include <QDate>

using namespace Qt::StringLiterals;

namespace linkleap {

LessonResults::LessonResults(const OpenPack& pack, const Records& records)
    : pack_(pack), latest_(pack.levelCount()) {
    for (const Record& result : records.all()) {
        if (const auto level = pack.levelOf(result.category.origin);
            level && (latest_[*level] == nullptr || latest_[*level]->date <= result.date)) {
            latest_[*level] = &result;
        }
    }
}

bool LessonResults::isLesson(const Pack& pack) {
    return std::ranges::all_of(pack.levels, isWordBoard, &Level::board);
}

QString LessonResults::describePair(const Board& board, const ListedPair& pair) {
    QStringList words;
    for (const std::string& label : pair) {
        if (!board.pictures.contains(label)) {
            words += QString::fromStdString(label).simplified();
        }
    }
    words.removeDuplicates();
    return words.isEmpty() ? tr("a picture") : words.join(u" = ");
}

// No line starts with the user's text, which a spreadsheet might run.
QString LessonResults::asText() const {
    QStringList lines{tr("Results: %1").arg(pack_.title().simplified())};
    for (int level = 0; level < pack_.levelCount(); ++level) {
        const Record* result = latest_[level];
        const QString name = pack_.numberedTitle(level).simplified();
        if (result == nullptr) {
            lines += name + u" · "_s + tr("not won yet");
            continue;
        }
        QStringList parts{name, QString(result->stars, u'★').leftJustified(PackProgress::mostStars, u'☆')};
        if (result->misses) {
            parts += tr("%n miss(es)", nullptr, *result->misses);
        }
        if (result->helped) {
            parts += tr("with help");
        }
        lines += parts.join(u" · ");
        for (const ListedPair& pair : result->missed) {
            lines += u"  ✗ "_s + describePair(pack_.level(level).board, pair);
        }
    }
    return lines.join(u'\n');
}

// With the mark, without which Excel would not read it as UTF-8.
QByteArray LessonResults::asCsv() const {
    const auto field = [](const std::string& text) {
        return text.empty() ? QString() : textFieldOf(QString::fromStdString(text));
    };
    QStringList lines{QStringList{tr("Lesson"), tr("Level"), tr("Date"), tr("Stars"), tr("Misses"),
                                  tr("Seconds"), tr("Help"), tr("Missed"), tr("Its partner")}
                          .join(u',')};
    for (int level = 0; level < pack_.levelCount(); ++level) {
        const Record* result = latest_[level];
        QStringList start{textFieldOf(pack_.title()), QString::number(level + 1)};
        if (result == nullptr) {
            lines += start.join(u',') + u",,,,,,,"_s;
            continue;
        }
        start << QDate::fromString(QString::fromStdString(result->date), Qt::ISODate).toString(Qt::ISODate)
              << QString::number(result->stars)
              << (result->misses ? QString::number(*result->misses) : QString())
              << QString::number(result->time.count() / 1000) << (result->helped ? tr("yes") : tr("no"));
        for (const auto& [first, second] :
             result->missed.empty() ? std::vector<ListedPair>(1) : result->missed) {
            lines += (start + QStringList{field(first), field(second)}).join(u',');
        }
    }
    return QByteArray(utf8Mark.data(), utf8Mark.size()) + lines.join(u"\r\n").toUtf8() + "\r\n";
}

} // namespace linkleap
