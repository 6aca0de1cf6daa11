#include "formats/workbook/zip_archive.h"

#include "formats/identify.h"
#include "formats/text/wording.h"
#include "formats/workbook/sheet_cells.h"

#include <zip.h>

namespace linkleap {

ZipArchive::ZipArchive(QByteArray bytes) : bytes_(std::move(bytes)), archive_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, nullptr);
    archive_.reset(source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
        zip_source_free(source);
        throw damagedWorkbook();
    }
    zip_uint64_t room = largestImport;
    for (zip_int64_t index = zip_get_num_entries(archive_.get(), 0); index-- > 0;) {
        zip_stat_t entry;
        if (zip_stat_index(archive_.get(), index, 0, &entry) != 0 || entry.size > room) {
            throw oversizedWorkbook();
        }
        room -= entry.size;
    }
}

bool ZipArchive::has(const QString& name) const {
    return zip_name_locate(archive_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QByteArray ZipArchive::part(const QString& name) const {
    zip_stat_t entry;
    if (zip_stat(archive_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0) {
        throw damagedWorkbook();
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
    // Asking for one byte more makes libzip check the sum, and shows a part that is larger than it says.
    QByteArray content(static_cast<qsizetype>(entry.size) + 1, '\0');
    if (!file || zip_fread(file.get(), content.data(), content.size()) != content.size() - 1 ||
        zip_fread(file.get(), &content.back(), 1) != 0) {
        throw damagedWorkbook();
    }
    return content.chopped(1);
}

} // namespace linkleap
