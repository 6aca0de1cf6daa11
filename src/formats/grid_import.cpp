#include "formats/board_import.h"
#include "formats/board_syntax.h"

// A grid as people type it or spreadsheets save it, under optional settings and a title.
namespace linkleap {
namespace {

using namespace syntax;

constexpr std::array separators{Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Space};

bool isBlank(const Line& line) {
    return trimmed(line.text).empty();
}

/// Whether the separator stands outside quotes. A quote opens only at the start of a field.
bool uses(const Line& row, Separator separator) {
    const std::string_view text = separator == Separator::Space ? trimmed(row.text) : row.text;
    bool inQuotes = false;
    bool mayOpen = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' && (inQuotes || mayOpen)) {
            inQuotes = !inQuotes;
            mayOpen = true;
        } else if (!inQuotes) {

            if (text[at] == static_cast<char>(separator) ||
                (separator == Separator::Space && leadingSpace(text.substr(at)) > 0)) {
                return true;
            }
            mayOpen = std::string_view("\t;, ").find(text[at]) != std::string_view::npos;
        }
    }
    return false;
}

Separator separatorOf(std::span<const Line> rows) {
    std::vector<Line> filled;
    std::ranges::remove_copy_if(rows, std::back_inserter(filled), isBlank);
    const auto rowsUsing = [&](Separator separator) {
        return std::ranges::count_if(filled, [&](const Line& row) { return uses(row, separator); });
    };
    // One that only some rows use is the last resort: it is part of a label, or the rows are unequal. Spaces
    // never win over it, or a forgotten comma would turn every "A," into a face.
    const bool isPunctuated = rowsUsing(Separator::Semicolon) + rowsUsing(Separator::Comma) > 0;
    for (const Separator separator : separators) {
        if (rowsUsing(separator) == std::ssize(filled) && !(separator == Separator::Space && isPunctuated)) {
            return separator;
        }
    }
    for (const Separator separator : separators) {
        if (rowsUsing(separator) > 0) {
            return separator;
        }
    }
    const auto isQuoted = [](const Line& row) {
        const std::string_view text = trimmed(row.text);
        return text.size() > 2 && text.starts_with('"') && text.ends_with('"');
    };
    return std::ranges::all_of(filled, isQuoted) ? Separator::Space : Separator::None;
}

std::optional<std::vector<Field>> trySplit(const Line& row, Separator separator) {
    try {
        return splitRow(row, separator);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The text of a spreadsheet's row in which only the first field is filled.
std::optional<std::string> loneField(const Line& row, Separator separator) {
    const auto fields = isSpreadsheet(separator) ? trySplit(row, separator) : std::nullopt;
    const auto isFilled = [](const Field& field) { return !field.text.empty(); };
    if (fields && isFilled(fields->front()) && std::ranges::count_if(*fields, isFilled) == 1) {
        return fields->front().text;
    }
    return std::nullopt;
}

class GridImporter {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    BoardFile read(std::string_view text) {
        collect(Lines(text));
        if (std::ranges::all_of(rows_, isBlank) && std::ssize(rows_) < 2) {
            rows_.clear();
        }
        const auto title = takeTitle();
        const Separator separator = separatorFor(rows_);
        if (separator != Separator::Tab) {
            std::erase_if(rows_, isBlank);
        }
        if (separator == Separator::None) {
            requireEvenIndent();
        }
        BoardFile file{readGrid(rows_, separator)};
        settings_.applyTo(file.board);
        if (title && file.board.name.empty()) {
            file.board.name = *title;
            file.notes.append(tr("The first row, %1, was taken as the board's name.").arg(excerpt(*title)));
        } else if (title) {
            file.notes.append(tr("The first row, %1, was left out as a title, since the board has a name.")
                                  .arg(excerpt(*title)));
        }
        return file;
    }

private:
    Separator separatorFor(std::span<const Line> rows) const {
        return declared_ ? *declared_ : separatorOf(rows);
    }

    void collect(Lines lines) {
        // Enough for the reader to see that there are too many, with a title and blank lines among them.
        constexpr std::size_t mostLines = 4 * Board::maxSide;
        for (int filled = 0; const auto line = lines.next();) {
            if (filled == 0 && (readSeparatorLine(*line) || readSetting(*line))) {
                rows_.clear();
            } else if (filled == 1 && line->followsBlank && readSetting(*line)) {
                settingUnderFirstRow_ = line;
            } else if (filled == 1 && settingUnderFirstRow_ && readSetting(*line)) {
                continue;
            } else if (rows_.size() == mostLines) {
                throw InputError(rows_[Board::maxSide].number,
                                 tr("a board has at most %1 rows").arg(Board::maxSide));
            } else {
                rows_.push_back(*line);
                filled += isBlank(*line) ? 0 : 1;
            }
        }
    }

    /// Excel's "sep=;".
    bool readSeparatorLine(const Line& line) {
        for (const Separator separator : separators) {
            if (line.text == std::string("sep=") + static_cast<char>(separator)) {
                declared_ = separator;
                return true;
            }
        }
        return false;
    }

    /// A spreadsheet pads a setting's row with empty fields, and may quote it.
    bool readSetting(const Line& line) {
        std::string text(trimmed(line.text));
        for (const Separator separator : separators) {
            const bool isPadded = trimmed(line.text).ends_with(static_cast<char>(separator));
            const auto field = loneField(line, separator);
            if (field && (isPadded || uses(line, separator))) {
                text = *field;
                break;
            }
        }
        if (!Settings::isSetting(text)) {
            return false;
        }
        settings_.read({text, line.number});
        return true;
    }

    std::optional<std::string> takeTitle() {
        const auto body = std::span(rows_).subspan(rows_.empty() ? 0 : 1);
        const auto nextFilled = std::ranges::find_if_not(body, isBlank);
        std::optional<std::string> title;
        if (nextFilled != body.end() && !isBlank(rows_.front())) {
            const Separator separator = separatorFor(body);
            const Line& first = rows_.front();
            const auto field = loneField(first, separator);
            const bool standsApart = body.front().followsBlank || settingUnderFirstRow_ ||
                                     (separator != Separator::Tab && isBlank(body.front()));
            if ((field && uses({*field}, Separator::Space)) ||
                (standsApart && !fits(first, *nextFilled, separator))) {
                title = checkedLabel(field ? *field : trimmed(first.text), first);
                rows_.erase(rows_.begin());
            }
        }
        if (!title && settingUnderFirstRow_) {
            throw InputError(settingUnderFirstRow_->number, tr("settings go above the rows of the board"));
        }
        return title;
    }

    static bool fits(const Line& row, const Line& other, Separator separator) {
        const auto fields = trySplit(row, separator);
        return fields && fields->size() == splitRow(other, separator).size() &&
               (separator != Separator::None || !uses(row, Separator::Space));
    }

    /// With one character to a cell, a space that starts only some rows may be meant as an empty cell.
    void requireEvenIndent() const {
        const auto indentOf = [](const Line& row) { return trimmed(row.text).data() - row.text.data(); };
        for (const Line& row : rows_) {
            if (indentOf(row) != indentOf(rows_.front())) {
                throw InputError(
                    row.number,
                    tr("the rows start with different numbers of spaces; an empty cell is a dot"));
            }
        }
    }

    Settings settings_;
    std::vector<Line> rows_;
    std::optional<Separator> declared_;
    std::optional<Line> settingUnderFirstRow_;
};

} // namespace

BoardFile importGrid(std::string_view text) {
    return GridImporter().read(text);
}

} // namespace linkleap
