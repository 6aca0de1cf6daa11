#pragma once

#include <QByteArray>

#include <vector>

// The smallest workbooks that hold what a test is about.
namespace linkleap {

inline std::uint32_t crc32Of(const QByteArray& bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320U);
        }
    }
    return ~crc;
}

/// Of names and contents, deflated.
inline QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& parts) {
    const auto number = [](qsizetype value, int bytes) {
        QByteArray little;
        for (; bytes > 0; --bytes, value >>= 8) {
            little += static_cast<char>(value);
        }
        return little;
    };
    QByteArray file;
    QByteArray directory;
    for (const auto& [name, content] : parts) {
        // Without Qt's length and zlib's frame.
        const QByteArray packed =
            content.isEmpty() ? QByteArray("\3", 2) : qCompress(content).sliced(6).chopped(4);
        const QByteArray facts = number(20, 4) + number(8, 2) + number(0x210000, 4) +
                                 number(crc32Of(content), 4) + number(packed.size(), 4) +
                                 number(content.size(), 4) + number(name.size(), 4);
        directory += "PK\1\2" + number(20, 2) + facts + number(0, 10) + number(file.size(), 4) + name;
        file += "PK\3\4" + facts + name + packed;
    }
    const QByteArray count = number(std::ssize(parts), 2);
    return file + directory + "PK\5\6" + number(0, 4) + count + count + number(directory.size(), 4) +
           number(file.size(), 4) + number(0, 2);
}

/// The sheets "Hidden", "Words" and "More". The second has the rows, and the others the one cell "other".
inline QByteArray xlsxOf(const QByteArray& rows, const QByteArray& strings = {},
                         const QByteArray& styles = {}) {
    const auto sheet = [](const QByteArray& data) {
        return "<worksheet><sheetData>" + data + "</sheetData></worksheet>";
    };
    return zipOf({{"xl/workbook.xml",
                   R"(<workbook xmlns:r="r"><sheets><sheet name="Hidden" state="hidden" r:id="b"/>)"
                   R"(<sheet name="Words" r:id="a"/><sheet name="More" r:id="b"/></sheets></workbook>)"},
                  {"xl/_rels/workbook.xml.rels",
                   R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="a.xml"/>)"
                   R"(<Relationship Id="b" Type="x/worksheet" Target="/xl/b.xml"/>)"
                   R"(<Relationship Id="c" Type="x/sharedStrings" Target="c.xml"/>)"
                   R"(<Relationship Id="d" Type="x/styles" Target="d.xml"/></Relationships>)"},
                  {"xl/a.xml", sheet(rows)},
                  {"xl/b.xml", sheet(R"(<row><c t="inlineStr"><is><t>other</t></is></c></row>)")},
                  {"xl/c.xml", "<sst>" + strings + "</sst>"},
                  {"xl/d.xml", "<styleSheet>" + styles + "</styleSheet>"}});
}

/// Linkleap's reader goes by local names, so these have no prefixes.
inline QByteArray odsOf(const QByteArray& rows) {
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", R"(<document><table name="Words">)" + rows + "</table></document>"}});
}

} // namespace linkleap
