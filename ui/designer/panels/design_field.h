#pragma once

#include "designer/design_document.h"

#include <QLineEdit>

namespace linkleap {

/// One of the design's texts. What is typed in a row is one undo step.
class DesignField : public QLineEdit {
    Q_OBJECT

public:
    using Reader = std::function<std::string(const Design&)>;
    using Writer = std::function<void(Design&, const std::string&)>;

    /// `description` names the undo step.
    DesignField(DesignDocument& document, DesignDocument::Field field, const QString& description,
                const Reader& read, const Writer& write);
    /// For a text of the board on the canvas.
    DesignField(DesignDocument& document, DesignDocument::Field field, const QString& description,
                std::string Board::*text);
};

} // namespace linkleap
