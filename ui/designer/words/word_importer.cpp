#include "designer/words/word_importer.h"

#include "board/import/encoding_dialog.h"
#include "board/tiles/picture_decoding.h"
#include "designer/words/crop_dialog.h"
#include "designer/words/photo.h"
#include "formats/own/board_file.h"
#include "formats/text/files.h"
#include "shell/style/user_text.h"
#include "shell/style/widget_parts.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

struct ReadList {
    std::vector<ListedPair> pairs{};
    /// The header was not a pair, but a title perhaps, and was left out.
    bool lacksHeader = false;
};

/// A header that reads as a pair is kept, since the user may untick the header box later.
ReadList readWithHeader(const Identified& input, const ListOptions& options) {
    try {
        return {readPairList(input, {.separator = options.separator})};
    } catch (const InputError&) {
        return {readPairList(input, options), true};
    }
}

/// "polar_bear.jpg" gives "polar bear".
std::string wordForFile(const QString& path) {
    return tidyLabel(QFileInfo(path).completeBaseName().replace(u'_', u' '));
}

} // namespace

WordImporter::WordImporter(WordTable& table, WordModel& words, Background& background)
    : QObject(&table), table_(table), words_(words), background_(background) {}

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
        addListFiles({data.urls().constFirst().toLocalFile()});
    } else if (!text.contains(u'\t') && text.count(u'\n') <= mostListedPairs &&
               (data.html().contains(u"<td") || !text.trimmed().contains(u'\n'))) {
        // One word, or one column of a sheet.
        std::vector<ListEntry> column;
        for (const QString& word : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n')) {
            column.push_back({tidyLabel(word)});
        }
        const ListPlace top = table_.currentIndex().isValid() ? placeOf(table_.currentIndex()) : ListPlace();
        add([&](ListDraft& draft) { return draft.fillColumn(top, column); });
    } else {
        addList({[text] { return text.toUtf8(); }, tr("Pasted text"), u"UTF-8"_s});
    }
}

void WordImporter::addListFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        addList({[path] { return readFile(path); }, QFileInfo(path).fileName()});
    }
}

// The reading, which touches no member, returns what is then to be done on the GUI thread.
void WordImporter::addList(const ListSource& source) {
    const auto read = [this, source,
                       hasHeader = hasHeader_](const std::stop_token&) -> std::function<void()> {
        QByteArray bytes;
        try {
            bytes = source.read();
            return [this,
                    list = readWithHeader(identify(bytes, source.encoding), {hasHeader, source.separator})] {
                addPairs(list.pairs, list.lacksHeader);
            };
        } catch (const UnclearSeparator& doubt) {
            return [=, this] { askForSeparator(source, doubt); };
        } catch (const InputError& error) {
            if (dynamic_cast<const EncodingError*>(&error) == nullptr || !source.encoding.isEmpty()) {
                return [this, cause = error.describe(source.name)] { emit failed(cause); };
            }
            return [=, this, line = error.line()] {
                EncodingDialog::ask(&table_, source.name, bytes, line, [=, this](const QString& encoding) {
                    addList({source.read, source.name, encoding});
                });
            };
        }
    };
    keep(background_.ask(read, [this](const std::function<void()>& next) {
        emit changed();
        next();
    }));
}

void WordImporter::addPairs(const std::vector<ListedPair>& pairs, bool lacksHeader) {
    WordList rows;
    for (const auto& [first, second] : pairs) {
        rows.push_back({ListEntry{first}, ListEntry{second}});
    }
    table_.finishTyping();
    firstRow_.reset();
    if (!lacksHeader) {
        firstRow_.emplace(words_.draft().rowCount(), rows.front());
        rows.erase(rows.begin(), rows.begin() + (hasHeader_ ? 1 : 0));
    }
    append(rows);
}

void WordImporter::askForSeparator(const ListSource& source, const UnclearSeparator& doubt) {
    auto* box = new QMessageBox(QMessageBox::Question, tr("Choose the Separator"),
                                tr("This list can be split in more than one way. Which is its first pair?"),
                                QMessageBox::Cancel, &table_);
    for (const auto& [separator, pair] : doubt.readings()) {
        const QString title = tr("%1 and %2").arg(excerpt(pair[0]), excerpt(pair[1]));
        connect(box->addButton(literalButtonText(title), QMessageBox::AcceptRole), &QPushButton::clicked,
                this, [this, chosen = ListSource{source.read, source.name, source.encoding, separator}] {
                    addList(chosen);
                });
    }
    openOnce(box);
}

void WordImporter::add(const std::function<bool(ListDraft&)>& change) {
    bool fits = false;
    words_.edit([&](ListDraft& draft) { fits = change(draft); });
    if (!fits) {
        emit failed(tr("A list has from 1 to %1 pairs.").arg(ListDraft::mostRows));
    }
}

void WordImporter::append(const WordList& rows) {
    table_.finishTyping();
    const int first = words_.draft().rowCount();
    add([&](ListDraft& draft) { return draft.insert(first, rows); });
    table_.scrollTo(words_.index(first, 0), QAbstractItemView::PositionAtTop);
}

void WordImporter::setHasHeader(bool hasHeader) {
    hasHeader_ = hasHeader;
    if (firstRow_) {
        words_.edit([&, row = firstRow_->first, header = firstRow_->second](ListDraft& draft) {
            const bool isListed = row < draft.rowCount() && draft.rows()[row] == header;
            if (hasHeader && isListed) {
                draft.removeRow(row);
            } else if (!hasHeader && !isListed) {
                draft.insert(row, {header});
            }
        });
    }
}

void WordImporter::addPhotos(const QStringList& paths) {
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

QString WordImporter::sourceOf(const Picture& picture) const {
    const auto found = std::ranges::find(sources_, picture, &std::pair<Picture, QString>::first);
    return found == sources_.end() ? QString() : found->second;
}

// A word that the user typed beside a picture stays.
void WordImporter::setNamesPhotos(bool namesPhotos) {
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

void WordImporter::crop(const QModelIndex& cell) {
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

void WordImporter::askForCrop(ListPlace place, const Picture& picture, const QImage& photo) {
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

bool WordImporter::isReading() const {
    return std::ranges::any_of(readings_, &Question::isPending);
}

void WordImporter::keep(Question reading) {
    readings_.remove_if([](const Question& earlier) { return !earlier.isPending(); });
    readings_.push_back(std::move(reading));
    emit changed();
}

} // namespace linkleap
