#include "designer/words/photo_importer.h"

#include "board/tiles/picture_decoding.h"
#include "designer/words/crop_dialog.h"
#include "designer/words/photo.h"
#include "formats/own/board_file.h"
#include "shell/style/widget_parts.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// "polar_bear.jpg" gives "polar bear". A name that a camera, a phone or a chat program chose gives no word.
std::string wordForFile(const QString& path) {
    static const QRegularExpression chosenByDevice(
        uR"(\A(img|dsc[nf]?|pict|gopr|dji|sam|image|photo|picture|scan)[ _-]*\(?\d|\d{6}|\d{4}[-_.]\d\d[-_.]\d\d|\d{3}_\d{4}|[0-9a-f]{12}|\A_?[a-z]{2,4}\d{4}\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString name = QFileInfo(path).completeBaseName();
    return name.contains(chosenByDevice) ? std::string() : tidyLabel(name.replace(u'_', u' '));
}

} // namespace

void PhotoImporter::append(const WordList& rows) {
    table_.finishTyping();
    const int first = words_.draft().rowCount();
    bool fits = false;
    words_.edit([&](ListDraft& draft) { fits = draft.insert(first, rows); });
    if (!fits) {
        emit failed(WordModel::sizeLimit());
    }
    table_.scrollTo(words_.index(first, 0), QAbstractItemView::PositionAtTop);
}

void PhotoImporter::addPhotos(const QStringList& paths) {
    keep(background_.ask([paths](const std::stop_token& stop) { return readPhotos(paths, stop); },
                         [this](const PhotoBatch& batch) {
                             WordList rows = rowsForPictures(batch.pictures, words_.draft().rows());
                             for (int row = 0; row < std::ssize(rows); ++row) {
                                 sources_.emplace_back(batch.pictures[row], batch.paths[row]);
                                 rows[row][1].label = namesPhotos_ ? wordForFile(batch.paths[row]) : "";
                             }
                             append(rows);
                             if (!batch.problems.isEmpty()) {
                                 emit failed(batch.problems.join(u'\n'));
                             }
                         }));
}

QString PhotoImporter::sourceOf(const Picture& picture) const {
    const auto found = std::ranges::find(sources_, picture, &std::pair<Picture, QString>::first);
    return found == sources_.end() ? QString() : found->second;
}

// A word that the user typed beside a picture stays.
void PhotoImporter::setNamesPhotos(bool namesPhotos) {
    namesPhotos_ = namesPhotos;
    WordList rows = words_.draft().rows();
    for (auto& [entry, partner] : rows) {
        const ListEntry named{entry.picture ? wordForFile(sourceOf(*entry.picture)) : ""};
        if (partner == (namesPhotos ? ListEntry() : named)) {
            partner = namesPhotos ? named : ListEntry();
        }
    }
    words_.edit([&](ListDraft& draft) { draft.replace(std::move(rows)); });
}

void PhotoImporter::crop(const QModelIndex& cell) {
    const std::optional<Picture> stored = words_.draft().at(placeOf(cell)).picture;
    if (!stored) {
        return;
    }
    keep(background_.ask(
        [picture = *stored, source = sourceOf(*stored)](const std::stop_token& /*stop*/) {
            try {
                return source.isEmpty() ? decodePicture(picture) : readPhoto(source);
            } catch (const InputError&) {
                return decodePicture(picture); // the file has gone since
            }
        },
        [this, place = placeOf(cell), picture = *stored](const QImage& photo) {
            emit changed();
            if (photo.isNull()) {
                emit failed(tr("That picture is damaged."));
            } else if (table_.isVisible()) {
                askForCrop(place, picture, photo);
            }
        }));
}

void PhotoImporter::askForCrop(ListPlace place, const Picture& picture, const QImage& photo) {
    auto* dialog = new CropDialog(photo, &table_);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        if (ListEntry entry = words_.draft().at(place); entry.picture == picture) {
            entry.picture = makePicture(photo, dialog->crop());
            sources_.emplace_back(*entry.picture, sourceOf(picture));
            words_.edit([&](ListDraft& draft) { draft.fillColumn(place, {entry}); });
        }
    });
    openOnce(dialog);
}

} // namespace linkleap
