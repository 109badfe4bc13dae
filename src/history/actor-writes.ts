import { Queue } from "../platform/queue.ts";

/** Whatever reads an actor and then writes to it waits its turn here, by the actor's uuid. */
export const actorWrites = new Queue();
