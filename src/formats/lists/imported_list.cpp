#include "formats/lists/imported_list.h"

namespace linkleap {

ImportedList ImportedList::from(const ListSource& source, const QByteArray& bytes) {
    Identified input = identify(bytes, source.encoding, source.options.sheet);
    ListOptions options = source.options;
    for (const QString& sheet : options.sheet.isEmpty() ? input.sheets.mid(1, 10) : QStringList()) {
        if (filledLinesOf(input.text.view()).size() < 2) {
            input = identify(bytes, {}, options.sheet = sheet);
        }
    }
    const ListTable table = readListTable(input, options);
    return {source, table, table.likeliestColumns(), input.sheet, input.sheets};
}

} // namespace linkleap
