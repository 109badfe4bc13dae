export class DataModelValidationError extends Error {}

export class DataModelValidationFailure {
  readonly message: string;

  constructor(problems: string[]) {
    this.message = problems.join("\n");
  }

  asError(): DataModelValidationError {
    return new DataModelValidationError(this.message);
  }

  toString(): string {
    return this.message;
  }
}
