#include "designer/panels/design_field.h"

#include "formats/own/board_file.h"

namespace linkleap {

DesignField::DesignField(DesignDocument& document, DesignDocument::Field field, const QString& description,
                         const Reader& read, const Writer& write) {
    connect(this, &QLineEdit::textEdited, this, [=, &document](const QString& typed) {
        Design design = document.design();
        write(design, tidyLabel(typed));
        document.edit(std::move(design), description, field);
    });
    // What is being typed is left alone, with its cursor and its trailing space.
    const auto follow = [this, read, &document] {
        if (const QString shown = QString::fromStdString(read(document.design()));
            tidyLabel(text()) != tidyLabel(shown)) {
            setText(shown);
            setCursorPosition(0);
        }
    };
    connect(&document, &DesignDocument::changed, this, follow);
    follow();
}

DesignField::DesignField(DesignDocument& document, DesignDocument::Field field, const QString& description,
                         std::string Board::*text)
    : DesignField(
          document, field, description, [text](const Design& design) { return *design.board().*text; },
          [text](Design& design, const std::string& typed) {
              Board board = *design.board();
              board.*text = typed;
              design.setBoard(std::move(board));
          }) {}

} // namespace linkleap
