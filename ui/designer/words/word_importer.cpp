#include "designer/words/word_importer.h"

#include "board/tiles/face_looks.h"
#include "designer/words/crop_dialog.h"
#include "designer/words/photo.h"
#include "formats/import/pair_list.h"
#include "formats/own/board_file.h"
#include "formats/text/files.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace linkleap {
namespace {

struct ReadList {
    std::vector<Match> pairs{};
    /// The header was no pair, as a title is not, so it is not among them.
    bool lacksHeader = false;
    QString problem{};
};

/// The header is kept if it can be, so that the user may yet say that it is none.
ReadList readWithHeader(const QByteArray& bytes, bool hasHeader) {
    try {
        return {readPairList(bytes, false)};
    } catch (const InputError&) {
        return {readPairList(bytes, hasHeader), true};
    }
}

/// "polar_bear.jpg" gives "polar bear".
std::string wordForFile(const QString& path) {
    return tidyLabel(QFileInfo(path).completeBaseName().replace(u'_', u' '));
}

} // namespace

WordImporter::WordImporter(WordTable& table, Background& background)
    : QObject(&table), table_(table), background_(background) {}

bool WordImporter::isOffered(const QMimeData& data) {
    return data.hasUrls() ? data.urls().value(0).isLocalFile() : data.hasText();
}

void WordImporter::take(const QMimeData& data) {
    const QString text = data.text();
    if (!isOffered(data)) {
        emit failed(tr("There is no list or picture file to paste."));
    } else if (const QStringList photos = photoPathsIn(data); !photos.isEmpty()) {
        addPhotos(photos);
    } else if (data.hasUrls()) {
        addListFile(data.urls().constFirst().toLocalFile());
    } else if (!text.contains(u'\t') && text.count(u'\n') <= mostListedPairs &&
               (data.html().contains(u"<td") || !text.trimmed().contains(u'\n'))) {
        // One word, or one column of a sheet.
        table_.fillColumn(text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n'));
    } else {
        addList([text] { return text.toUtf8(); }, tr("Pasted text"));
    }
}

void WordImporter::addListFile(const QString& path) {
    addList([path] { return readFile(path); }, QFileInfo(path).fileName());
}

void WordImporter::addList(const std::function<QByteArray()>& read, const QString& name) {
    keep(background_.ask(
        [read, name, hasHeader = hasHeader_](const std::stop_token& /*stop*/) {
            try {
                return readWithHeader(read(), hasHeader);
            } catch (const InputError& error) {
                return ReadList{.problem = error.describe(name)};
            }
        },
        [this](const ReadList& list) {
            if (!list.problem.isEmpty()) {
                emit failed(list.problem);
                return;
            }
            WordList rows;
            for (const Match& pair : list.pairs) {
                rows.push_back({ListEntry{pair[0]}, ListEntry{pair[1]}});
            }
            const int first = table_.append(rows);
            firstRow_ = list.lacksHeader ? QModelIndex() : table_.model()->index(first, 0);
            setHasHeader(hasHeader_);
        }));
}

void WordImporter::setHasHeader(bool hasHeader) {
    hasHeader_ = hasHeader;
    if (firstRow_.isValid()) {
        table_.setRowHidden(firstRow_.row(), hasHeader);
    }
    emit changed();
}

void WordImporter::addPhotos(const QStringList& paths) {
    keep(background_.ask([paths](const std::stop_token& stop) { return readPhotos(paths, stop); },
                         [this](const PhotoBatch& batch) {
                             WordList rows;
                             for (const auto& [path, picture] : batch.pictures) {
                                 // In brackets, as the picture of a cat is not the word "cat".
                                 const std::string word = wordForFile(path);
                                 rows.push_back({ListEntry{'[' + word + ']', picture},
                                                 ListEntry{namesPhotos_ ? word : std::string()}});
                             }
                             const int first = table_.append(rows);
                             for (int row = 0; row < std::ssize(rows); ++row) {
                                 table_.setSource(first + row, 0, batch.pictures[row].first);
                             }
                             emit changed();
                             if (!batch.problems.isEmpty()) {
                                 emit failed(batch.problems.join(u'\n'));
                             }
                         }));
}

// A word that the user typed beside a picture stays.
void WordImporter::setNamesPhotos(bool namesPhotos) {
    namesPhotos_ = namesPhotos;
    for (int row = 0; row < table_.rowCount(); ++row) {
        if (const QString source = table_.sourceAt(row, 0); !source.isEmpty()) {
            const ListEntry named{wordForFile(source)};
            if (table_.entryAt(row, 1) == (namesPhotos ? ListEntry() : named)) {
                table_.setEntry(row, 1, namesPhotos ? named : ListEntry());
            }
        }
    }
}

void WordImporter::crop(int row, int column) {
    const std::optional<Picture> stored = table_.entryAt(row, column).picture;
    if (!stored) {
        return;
    }
    keep(background_.ask(
        [picture = *stored, source = table_.sourceAt(row, column)](const std::stop_token& /*stop*/) {
            try {
                return source.isEmpty() ? decodePicture(picture) : readPhoto(source);
            } catch (const InputError&) {
                return decodePicture(picture); // the file has gone since
            }
        },
        [this, cell = QPersistentModelIndex(table_.model()->index(row, column))](const QImage& photo) {
            emit changed();
            if (photo.isNull()) {
                emit failed(tr("That picture is damaged."));
            } else if (table_.isVisible()) {
                askForCrop(cell, photo);
            }
        }));
}

void WordImporter::askForCrop(const QPersistentModelIndex& cell, const QImage& photo) {
    auto* dialog = new CropDialog(photo, &table_);
    connect(dialog, &QDialog::finished, this, [this, dialog, cell, photo](int result) {
        ListEntry entry = table_.entryAt(cell.row(), cell.column());
        if (result == QDialog::Accepted && entry.picture) {
            const QString source = table_.sourceAt(cell.row(), cell.column());
            entry.picture = makePicture(photo, dialog->crop());
            table_.setEntry(cell.row(), cell.column(), entry);
            table_.setSource(cell.row(), cell.column(), source);
        }
        dialog->deleteLater();
    });
    dialog->open();
}

bool WordImporter::isReading() const {
    return std::ranges::any_of(readings_, &Question::isPending);
}

void WordImporter::keep(Question reading) {
    readings_.remove_if([](const Question& earlier) { return !earlier.isPending(); });
    readings_.push_back(std::move(reading));
    emit changed();
}

} // namespace linkleap
