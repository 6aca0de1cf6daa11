#pragma once

#include "designer/words/importer.h"
#include "formats/lists/imported_list.h"

namespace linkleap {

/// Brings word lists into the table, and reads the last one again when the user makes another choice about
/// it.
class ListImporter : public Importer {
    Q_OBJECT

public:
    using Importer::Importer;

    void add(const ListSource& source) { read(source, false); }
    void addFiles(const QStringList& paths);

    /// Null once its rows in the table have been edited, since another choice would undo that work.
    const ImportedList* last() const;
    /// These two replace the rows of the last list.
    void chooseColumns(ColumnPair columns);
    void readAgain(const ListOptions& options);
    /// Whether a list had this word with no partner. Such a row is left out, where a typed one is an
    /// oversight.
    bool cameAlone(const ListRow& row) const { return loneWords_.contains(row[0].label + row[1].label); }

signals:
    void added(const linkleap::ImportedList& list);

private:
    void read(const ListSource& source, bool replacesLast);
    void put(const ImportedList& list, bool replacesLast);
    void askForSeparator(const ListSource& source, const UnclearSeparator& doubt, bool replacesLast);

    std::optional<ImportedList> last_;
    /// What it put in the table, and where.
    WordList lastRows_;
    int firstRow_ = 0;
    LabelSet loneWords_;
};

} // namespace linkleap
