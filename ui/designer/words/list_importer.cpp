#include "designer/words/list_importer.h"

#include "board/import/encoding_dialog.h"
#include "formats/text/files.h"
#include "shell/style/user_text.h"
#include "shell/style/widget_parts.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace linkleap {

void ListImporter::addFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        add({[path] { return readFile(path); }, QFileInfo(path).fileName()});
    }
}

const ImportedList* ListImporter::last() const {
    const WordList& rows = words_.draft().rows();
    const bool isThere = last_ && firstRow_ + lastRows_.size() <= rows.size() &&
                         std::equal(lastRows_.begin(), lastRows_.end(), rows.begin() + firstRow_);
    return isThere ? &*last_ : nullptr;
}

void ListImporter::chooseColumns(ColumnPair columns) {
    ImportedList list = *last_;
    list.columns = columns;
    put(list, true);
}

void ListImporter::readAgain(const ListOptions& options) {
    ListSource source = last_->source;
    source.options = options;
    read(source, true);
}

// The reading, which touches no member, returns what is then to be done on the GUI thread.
void ListImporter::read(const ListSource& source, bool replacesLast) {
    const auto reading = [=, this](const std::stop_token&) -> std::function<void()> {
        QByteArray bytes;
        try {
            bytes = source.read();
            return [=, this, list = ImportedList::from(source, bytes)] { put(list, replacesLast); };
        } catch (const UnclearSeparator& doubt) {
            return [=, this] { askForSeparator(source, doubt, replacesLast); };
        } catch (const InputError& error) {
            if (dynamic_cast<const EncodingError*>(&error) == nullptr || !source.encoding.isEmpty()) {
                return [this, cause = error.describe(source.name)] { emit failed(cause); };
            }
            return [=, this, line = error.line()] {
                EncodingDialog::ask(&table_, source.name, bytes, line, [=, this](const QString& encoding) {
                    add({source.read, source.name, encoding});
                });
            };
        }
    };
    keep(background_.ask(reading, [this](const std::function<void()>& next) {
        emit changed();
        next();
    }));
}

void ListImporter::put(const ImportedList& list, bool replacesLast) {
    table_.finishTyping();
    WordList all = words_.draft().rows();
    auto place = all.end();
    const bool replaces = replacesLast && last() != nullptr;
    if (replaces) {
        place = all.erase(all.begin() + firstRow_, all.begin() + firstRow_ + std::ssize(lastRows_));
    }
    WordList rows;
    for (const auto& [first, second] : list.pairs()) {
        if (isLoneWord(rows.emplace_back(ListRow{ListEntry{first}, ListEntry{second}}))) {
            loneWords_.insert(first + second);
        }
    }
    if (all.size() + rows.size() > ListDraft::mostRows) {
        emit failed(WordModel::sizeLimit());
        return;
    }
    firstRow_ = static_cast<int>(place - all.begin());
    all.insert(place, rows.begin(), rows.end());
    lastRows_ = std::move(rows);
    last_ = list;
    words_.edit([&](ListDraft& draft) { draft.replace(std::move(all)); });
    table_.scrollTo(words_.index(firstRow_, 0), QAbstractItemView::PositionAtTop);
    if (!replaces) {
        emit added(list);
    }
}

void ListImporter::askForSeparator(const ListSource& source, const UnclearSeparator& doubt,
                                   bool replacesLast) {
    auto* box = new QMessageBox(QMessageBox::Question, tr("Choose the Separator"),
                                tr("This list can be split in more than one way. Which of these is a pair?"),
                                QMessageBox::Cancel, &table_);
    for (const auto& [separator, pair] : doubt.readings()) {
        const QString title = tr("%1 and %2").arg(excerpt(pair[0]), excerpt(pair[1]));
        ListSource chosen = source;
        chosen.options.separator = separator;
        connect(box->addButton(literalButtonText(title), QMessageBox::AcceptRole), &QPushButton::clicked,
                this, [=, this] { read(chosen, replacesLast); });
    }
    openOnce(box);
}

} // namespace linkleap
